"""The event log and what every feature shares, on SQLite or PostgreSQL. Nothing here knows a game."""
