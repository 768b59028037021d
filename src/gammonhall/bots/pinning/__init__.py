"""The engine of the games with pins: Team Gammon, and Plakoto as the same with one seat a side."""
