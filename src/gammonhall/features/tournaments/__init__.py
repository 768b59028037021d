"""Tournaments: entries, pairing, rounds that run themselves, and standings."""
