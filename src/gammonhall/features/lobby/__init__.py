"""The lobby and quick pairing."""
