"""Tourne-Case, by today's rules and by those of 1699."""
