"""One file for each step. A released one never changes."""
