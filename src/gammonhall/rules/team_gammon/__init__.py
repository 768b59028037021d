"""Team Gammon."""
