"""Who is connected to which table, on any process. Each process tells the others of its own sockets."""

import time
from collections import Counter
from collections.abc import Callable, Collection, Iterable
from itertools import count
from typing import Any, NamedTuple

from gammonhall.errors import TooManyError
from gammonhall.i18n.words import say
from gammonhall.runtime import rate_limits
from gammonhall.store.notices import Notices
from gammonhall.table.limits import ABANDON_AFTER
from gammonhall.table.presence import Presence

PROCESS_SILENCE = 5.0
"""A process that says nothing for this long has died, and its sockets with it."""
VISITS_PER_NOTICE = 50
NOWHERE = ""
"""The place of a socket that counts towards the limits, but at no table."""


class Visit(NamedTuple):
    """One open socket."""

    place: str
    player: str | None
    address: str


class PresenceTracker:
    def __init__(self, notices: Notices, now: Callable[[], float], rates: rate_limits.RateLimits) -> None:
        self.on_change: Callable[[str], None] = lambda place: None
        """Called with the place that a player has come to or left."""
        self._notices = notices
        self._now = now
        self._rates = rates
        self._since = now()
        self._numbers = count()
        self._own: dict[int, Visit] = {}
        self._visits = {notices.process: self._own}
        self._heard: dict[str, float] = {}
        self._present: dict[str, Counter[str]] = {}
        self._left: dict[str, dict[str, float]] = {}
        self._by_player: Counter[str] = Counter()
        self._by_address: Counter[str] = Counter()
        notices.on("came", self._hear_came)
        notices.on("went", lambda process, number: self._remove(process, number))
        notices.on("alive", self._hear_alive)
        notices.on("recount", self._hear_recount)
        notices.on("all", self._hear_all)
        notices.on_connect(self._reconnected)

    @property
    def own_sockets(self) -> int:
        return len(self._own)

    @property
    def online(self) -> Collection[str]:
        return self._by_player.keys()

    def places(self, prefix: str) -> list[tuple[str, Collection[str]]]:
        """Those whose names begin like this, each with the players who are there."""
        return [(place, players.keys()) for place, players in self._present.items() if place.startswith(prefix)]

    def is_at(self, place: str, player_id: str) -> bool:
        return player_id in self._present.get(place, ())

    def last_at(self, place: str, player_id: str) -> float:
        """When the player left the place, or the earliest time that this process knows of."""
        return self._left.get(place, {}).get(player_id, self._since)

    def at(self, place: str) -> Presence:
        return Presence(frozenset(self._present.get(place, ())), dict(self._left.get(place, ())), self._since)

    def arrive(self, visit: Visit) -> int:
        # A page has two sockets.
        most = rate_limits.MAX_SOCKETS_PER_PLAYER
        if visit.player and self._rates.enforced and self._by_player[visit.player] >= most:
            raise TooManyError(say("One player can have {most} pages open. Close some.", most=most // 2))
        most = rate_limits.MAX_SOCKETS_PER_ADDRESS
        if self._by_address[visit.address] >= most and self._rates.applies_to(visit.address):
            raise TooManyError(say("One address can have {most} pages open.", most=most // 2))
        number = next(self._numbers)
        self._notices.send("came", [(number, visit)])
        self._add(self._notices.process, number, visit)
        return number

    def depart(self, number: int) -> None:
        self._notices.send("went", number)
        self._remove(self._notices.process, number)

    def keep_up(self) -> None:
        """Say that this process lives, and forget those that do not. To be called about once a second."""
        self._notices.send("alive", len(self._own))
        for process, heard in list(self._heard.items()):
            if self._notices.connected and time.monotonic() - heard > PROCESS_SILENCE:
                self._keep_only(process, ())
                self._visits.pop(process, None)
                del self._heard[process]
        forgotten = self._now() - 2 * ABANDON_AFTER
        for place in [place for place, left in self._left.items() if min(left.values()) < forgotten]:
            self._left[place] = {player: left for player, left in self._left[place].items() if left >= forgotten}
            if not self._left[place]:
                del self._left[place]

    def _add(self, process: str, number: int, visit: Visit) -> None:
        visits = self._visits.setdefault(process, {})
        if number in visits:
            return
        visits[number] = visit
        self._by_address[visit.address] += 1
        if visit.player:
            self._by_player[visit.player] += 1
            self._present.setdefault(visit.place, Counter())[visit.player] += 1
            self.on_change(visit.place)

    def _remove(self, process: str, number: int) -> None:
        visit = self._visits.get(process, {}).pop(number, None)
        if visit is None:
            return
        _count_down(self._by_address, visit.address)
        if visit.player:
            _count_down(self._by_player, visit.player)
            _count_down(self._present[visit.place], visit.player)
            if not self._present[visit.place]:
                del self._present[visit.place]
            self._left.setdefault(visit.place, {})[visit.player] = self._now()
            self.on_change(visit.place)

    def _keep_only(self, process: str, numbers: Iterable[int]) -> None:
        for number in self._visits.get(process, {}).keys() - set(numbers):
            self._remove(process, number)

    def _reconnected(self) -> None:
        self._heard = dict.fromkeys(self._heard, time.monotonic())
        self._notices.send("recount", None)
        self._hear_recount(self._notices.process, None)

    def _hear_came(self, process: str, visits: list[Any]) -> None:
        self._heard[process] = time.monotonic()
        for number, visit in visits:
            self._add(process, number, Visit(*visit))

    def _hear_alive(self, process: str, sockets: int) -> None:
        self._heard[process] = time.monotonic()
        if sockets != len(self._visits.get(process, ())):
            self._notices.send("recount", process)

    def _hear_recount(self, _: str, process: str | None) -> None:
        """Send every visit again, in ranges of numbers, so that a hearer can also drop those that have gone."""
        if process not in (None, self._notices.process):
            return
        visits, low = list(self._own.items()), 0
        for start in range(0, len(visits) + 1, VISITS_PER_NOTICE):
            part = visits[start : start + VISITS_PER_NOTICE]
            high = part[-1][0] + 1 if len(part) == VISITS_PER_NOTICE else next(self._numbers)
            self._notices.send("all", [low, high, part])
            low = high

    def _hear_all(self, process: str, data: list[Any]) -> None:
        low, high, visits = data
        self._hear_came(process, visits)
        outside = (number for number in self._visits.get(process, ()) if not low <= number < high)
        self._keep_only(process, [*outside, *(number for number, _ in visits)])


def _count_down(counter: Counter[str], key: str) -> None:
    counter[key] -= 1
    if not counter[key]:
        del counter[key]
