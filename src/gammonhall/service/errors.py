"""Refusals that come from the hall and not from one table."""

from gammonhall.table.errors import RefusedError


class NotFoundError(RefusedError):
    """There is no such thing."""


class UnidentifiedError(RefusedError):
    """The caller must say who they are, or their token is unknown."""
