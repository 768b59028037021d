"""How often one player or one address may do the things that cost the site something. docs/limits.md lists them."""

import hashlib
import ipaddress
import math
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Connection

from gammonhall.errors import TooManyError
from gammonhall.i18n.durations import duration
from gammonhall.i18n.words import say
from gammonhall.store import counters, listings, players
from gammonhall.store.database import Database
from gammonhall.table.values import Player

MINUTE, HOUR = 60, 3600


class Rate(NamedTuple):
    most: int
    seconds: int
    what: str
    shared: bool = True
    """False for what only one process can see."""

    def refusal(self, seconds_left: float) -> TooManyError:
        wait = max(1, math.ceil(seconds_left))
        return TooManyError(
            say(
                "The limit is {most} {what} in {period}. Try again in {wait}.",
                most=self.most,
                what=self.what,
                period=duration(self.seconds),
                wait=duration(wait),
            ),
            wait,
        )


REQUESTS = Rate(3000, 10, say("requests from one address"))
SOCKET_MESSAGES = Rate(300, 10, say("messages on one connection"), shared=False)
GUESTS = Rate(400, HOUR, say("new guests from one address"))
SIGN_UPS = Rate(200, HOUR, say("new accounts from one address"))
GUESSES = Rate(10, 10 * MINUTE, say("wrong passwords"))
GUESSES_BY_NAME = Rate(50, 10 * MINUTE, say("wrong passwords for one account"))
GUESSES_BY_ADDRESS = Rate(150, 10 * MINUTE, say("wrong passwords from one address"))
PASSWORDS = Rate(30, 10 * MINUTE, say("uses of one account's password"))
LINKS = Rate(20, 10 * MINUTE, say("private links by one player"))
CLAIMS = Rate(60, 10 * MINUTE, say("wrong links or codes from one address"))
RENAMES = Rate(20, 10 * MINUTE, say("changes of name by one player"))
BACKUPS = Rate(6, HOUR, say("backups"))
REPORTS = Rate(20, HOUR, say("reports by one player"))
DOWNLOADS = Rate(50_000, HOUR, say("games downloaded from one address"))
TABLES_BY_PLAYER = Rate(60, 10 * MINUTE, say("new tables by one player"))
TABLES_BY_ADDRESS = Rate(300, 10 * MINUTE, say("new tables from one address"))
MESSAGES = Rate(15, 10, say("chat messages by one player"))
STEP_GRAPHS = Rate(600, MINUTE, say("requests for a roll's steps from one address"))
SUGGESTIONS = Rate(240, MINUTE, say("suggestions by one player"))
OTHER_COMMANDS = Rate(120, MINUTE, say("requests to a table by one player"))

MAX_UNFINISHED_TABLES = 50
MAX_SOCKETS_PER_PLAYER = 40
MAX_SOCKETS_PER_ADDRESS = 1000
SMALLEST_DOWNLOAD = 50
"""In games: even an empty file costs something."""


@dataclass(slots=True)
class _Window:
    ends: float
    total: int = 0
    unshared: int = 0
    """The part of the total that the database has not been told of."""


class RateLimits:
    """Counts in fixed windows.

    A rate of a minute or less is counted in memory, which costs a play nothing and holds while the database is down.
    A longer one is counted in the database, so that it holds exactly, across processes and restarts.
    """

    def __init__(self, database: Database, now: Callable[[], float], *, enforced: bool, trusted: str = "") -> None:
        self.enforced = enforced
        self._database = database
        self._now = now
        self._trusted = [ipaddress.ip_network(network.strip()) for network in trusted.split(",") if network.strip()]
        self._windows: dict[tuple[Rate, str], _Window] = {}

    def applies_to(self, who: str) -> bool:
        """False if limits are off, or if `who` is an address in a trusted network."""
        if not (self.enforced and self._trusted):
            return self.enforced
        try:
            address = ipaddress.ip_network(who)
        except ValueError:
            return True
        return not any(address.overlaps(network) for network in self._trusted)

    def check(self, rate: Rate, who: str) -> None:
        """Refuse whoever is known to be at the limit, and count nothing."""
        if self.applies_to(who):
            self._window_with_room(rate, who)

    def count(self, rate: Rate, who: str, amount: int = 1) -> None:
        """`spend` for a rate of a minute or less, where there is no time to wait."""
        if self.applies_to(who):
            window = self._window_with_room(rate, who)
            window.total += amount
            window.unshared += amount

    async def spend(self, rate: Rate, who: str, amount: int = 1) -> None:
        """Refused once the limit is reached. Until then any amount passes, or a large one never could."""
        if rate.seconds <= MINUTE:
            self.count(rate, who, amount)
        elif self.applies_to(who):
            self._window_with_room(rate, who)
            window = await self._store(rate, who, amount)
            if window.total - amount >= rate.most:
                raise rate.refusal(window.ends - self._now())

    @asynccontextmanager
    async def counting_failure(self, rate: Rate, who: str) -> AsyncIterator[None]:
        """For a rate of more than a minute. Spent beforehand, so that tries sent together cannot all pass."""
        await self.spend(rate, who)
        try:
            yield
        except TooManyError:
            await self._give_back(rate, who)
            raise
        await self._give_back(rate, who)

    async def spend_download(self, address: str, player_id: str) -> None:
        """For a file with all of this player's games."""
        games = await self._database.read(players.count_tables, player_id)
        await self.spend(DOWNLOADS, address, max(games, SMALLEST_DOWNLOAD))

    async def keep_up(self) -> None:
        """Forget what is over, and add up the counts that matter with other processes'. Call it once a second."""

        def add_all(connection: Connection) -> list[tuple[int, float]]:
            return [counters.count(connection, key, now, rate.seconds, amount) for key, rate, amount, _ in busy]

        now = self._now()
        self._windows = {key: window for key, window in self._windows.items() if window.ends > now}
        # In one order, so that two processes cannot deadlock.
        busy = sorted(
            (_key(rate, who), rate, window.unshared, window)
            for (rate, who), window in self._windows.items()
            if self._database.shared and rate.shared and window.unshared and window.total > rate.most / 10
        )
        totals = await self._database.write(add_all) if busy else ()
        for (_, _, amount, window), (total, ends) in zip(busy, totals, strict=True):
            window.unshared -= amount
            window.total, window.ends = total + window.unshared, ends

    async def check_room_for_a_table(self, player_id: str, others: Collection[Player] = ()) -> None:
        if self.enforced:
            await self._database.read(self.check_tables, player_id, others, to_come=1)

    def check_tables(self, connection: Connection, player_id: str, others: Collection[Player], *, to_come: int) -> None:
        """`others` get the table too, by this player's request."""
        if not self.enforced:
            return
        most = MAX_UNFINISHED_TABLES
        if listings.count_unfinished(connection, player_id) + to_come > most:
            raise TooManyError(
                say("One player can have {most} unfinished tables. Finish, leave or close one first.", most=most)
            )
        for other in others:
            if listings.count_unfinished(connection, other.id) + to_come > most:
                name = other.name
                raise TooManyError(
                    say("{name} has {most} unfinished tables, the most that one player can have.", name=name, most=most)
                )

    def _window_with_room(self, rate: Rate, who: str) -> _Window:
        """Whoever is known to be at a limit is refused from memory, so that a flood costs no writes."""
        now, window = self._now(), self._windows.get((rate, who))
        if window is None or window.ends <= now:
            window = self._windows[rate, who] = _Window(now + rate.seconds)
        if window.total >= rate.most:
            raise rate.refusal(window.ends - now)
        return window

    async def _store(self, rate: Rate, who: str, amount: int) -> _Window:
        total, ends = await self._database.write(counters.count, _key(rate, who), self._now(), rate.seconds, amount)
        window = self._windows[rate, who] = _Window(ends, total)
        return window

    async def _give_back(self, rate: Rate, who: str) -> None:
        if self.applies_to(who):
            await self._store(rate, who, -1)


def _key(rate: Rate, who: str) -> str:
    return hashlib.sha256(f"{rate.what}:{who}".encode()).hexdigest()[:32]
