"""What every request and route shares."""
