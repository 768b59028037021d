"""What the games on the board of 24 points share."""
