"""Team Gammon: a self-taught network, a race table and search over the dice."""
