"""What every socket shares."""
