"""The event log and the hall's tables, on SQLite or PostgreSQL. Nothing here knows a game."""
