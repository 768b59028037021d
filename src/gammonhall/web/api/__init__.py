"""The JSON API and the live socket (docs/api.md)."""
