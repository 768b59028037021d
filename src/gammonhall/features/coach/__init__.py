"""Learning from mistakes: a player's form, practice of their own mistakes, and rated puzzles."""
