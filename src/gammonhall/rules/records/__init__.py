"""Records of games: writing, reading and checking their dice."""
