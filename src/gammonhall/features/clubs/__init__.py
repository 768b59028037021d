"""Clubs: members, events that are tournaments, and a table over each season."""
