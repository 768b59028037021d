"""Plays that have reached this process and are not yet decided. Their time in the server is not their player's."""

from __future__ import annotations

from collections.abc import Callable

from gammonhall.table import commands as c

ON_THE_CLOCK = (c.Play, c.CubeChoice)
"""The commands that count as plays here."""


class Arrival:
    """Lasts from its making to the end of a `with` block."""

    __slots__ = ("_pending", "at", "table_id")

    def __init__(self, pending: set[Arrival], table_id: str, at: float) -> None:
        self.table_id, self.at, self._pending = table_id, at, pending
        pending.add(self)

    def __enter__(self) -> float:
        return self.at

    def __exit__(self, *_: object) -> None:
        self._pending.discard(self)


class Arrivals:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._pending: set[Arrival] = set()

    def note(self, table_id: str) -> Arrival:
        return Arrival(self._pending, table_id, self._now())

    def any_before(self, table_id: str, time: float) -> bool:
        """Later ones do not count, so that no stream of plays can keep a flag from falling."""
        return any(one.table_id == table_id and one.at < time for one in self._pending)
