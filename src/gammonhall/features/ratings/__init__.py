"""Ratings, leaderboards and players' pages."""
