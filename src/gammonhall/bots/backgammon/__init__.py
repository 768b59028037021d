"""Backgammon, played with the networks, bear-off table and match equities of bgsage."""
