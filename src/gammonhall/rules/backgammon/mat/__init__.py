"""Matches as `.mat` text, the format of Jellyfish that most backgammon programs and sites export."""
