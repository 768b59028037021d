"""Plakoto."""
