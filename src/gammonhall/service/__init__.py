"""Runs commands against the store: tables, timers, bots' turns, players and who is connected."""
