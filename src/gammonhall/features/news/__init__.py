"""Each player's own live line, and what it tells them of their tables."""
