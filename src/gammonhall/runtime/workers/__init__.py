"""Processes that think, so that the event loop does not."""
