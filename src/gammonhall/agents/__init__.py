"""Other people's bots: an environment to train them in, and the ways to play one in a duel or on a site."""
