"""Guests and accounts: names, passwords, other devices, exports and deletion."""
