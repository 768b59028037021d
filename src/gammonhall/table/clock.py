"""The teams' clocks (T1, T2), as a value."""

from __future__ import annotations

from collections.abc import Mapping

from msgspec import Struct


def milliseconds(seconds: float) -> float:
    """To the millisecond, and never below zero."""
    return int(seconds * 1000 + 0.5) / 1000 if seconds > 0 else 0.0


class Clock(Struct, frozen=True):
    left: dict[str, float]
    """Seconds by team; for the running one, as of `starts`."""
    running: str | None = None
    starts: float = 0.0

    @property
    def deadline(self) -> float | None:
        return None if self.running is None else self.starts + self.left[self.running]

    def left_at(self, now: float) -> dict[str, float]:
        if self.running is None or now <= self.starts:
            return self.left
        return {**self.left, self.running: max(0.0, self.left[self.running] - (now - self.starts))}

    def stopped(self, now: float) -> Clock:
        return Clock(self.left_at(now))

    def started(self, team: str | None, starts: float, now: float) -> Clock:
        """Stopped now, and running for the team, if any, from `starts`."""
        return Clock(self.left_at(now), team, starts)

    def credited(self, team: str, seconds: float, now: float) -> Clock:
        """Stopped now, with seconds added."""
        left = self.left_at(now)
        return Clock({**left, team: left[team] + seconds})

    def charged(self, seconds: Mapping[str, float], now: float) -> Clock:
        """Stopped now, with each team's seconds taken off."""
        return Clock({team: left - seconds.get(team, 0.0) for team, left in self.left_at(now).items()})
