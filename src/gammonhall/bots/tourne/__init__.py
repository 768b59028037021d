"""Tourne-Case, solved."""
