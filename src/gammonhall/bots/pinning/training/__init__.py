"""Learning Team Gammon by self-play."""
