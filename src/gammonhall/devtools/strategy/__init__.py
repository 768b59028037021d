"""The page on playing each game well, computed from the engines."""
