"""The path of a play, from a player's command to everybody's socket. It knows no feature."""
