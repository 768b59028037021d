"""How often one player or one address may do the things that cost the site something. docs/limits.md lists them."""

import hashlib
import math
from collections.abc import Callable, Collection
from typing import NamedTuple

from sqlalchemy import Connection

from gammonhall.errors import TooManyError
from gammonhall.i18n.words import say
from gammonhall.store import counters, listings
from gammonhall.store.database import Database
from gammonhall.table.values import Player

MINUTE, HOUR = 60, 3600


class Rate(NamedTuple):
    most: int
    seconds: int
    what: str

    def refusal(self, seconds_left: float) -> TooManyError:
        wait = max(1, math.ceil(seconds_left))
        return TooManyError(
            say(
                "The limit is {most} {what} in {seconds} s. Try again in {wait} s.",
                most=self.most,
                what=self.what,
                seconds=self.seconds,
                wait=wait,
            ),
            wait,
        )


GUESTS = Rate(120, HOUR, say("new guests from one address"))
SIGN_UPS = Rate(30, HOUR, say("new accounts from one address"))
SIGN_INS_BY_ADDRESS = Rate(30, 10 * MINUTE, say("attempts to sign in from one address"))
SIGN_INS_BY_NAME = Rate(10, 10 * MINUTE, say("attempts at one account's password"))
REPORTS = Rate(20, HOUR, say("reports by one player"))
DOWNLOADS = Rate(10, HOUR, say("downloads of many games from one address"))
CLAIMS = Rate(20, 10 * MINUTE, say("private links from one address"))
TABLES_BY_PLAYER = Rate(60, 10 * MINUTE, say("new tables by one player"))
TABLES_BY_ADDRESS = Rate(300, 10 * MINUTE, say("new tables from one address"))
MESSAGES = Rate(15, 10, say("chat messages by one player"))
SUGGESTIONS = Rate(240, MINUTE, say("suggestions by one player"))
OTHER_COMMANDS = Rate(120, MINUTE, say("requests to a table by one player"))

MAX_UNFINISHED_TABLES = 50
MAX_SOCKETS_PER_PLAYER = 20
MAX_SOCKETS_PER_ADDRESS = 400


class RateLimits:
    def __init__(self, database: Database, now: Callable[[], float], *, enforced: bool) -> None:
        self.enforced = enforced
        self._database = database
        self._now = now
        self._refused_until: dict[tuple[Rate, str], float] = {}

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

    async def spend(self, rate: Rate, who: str, amount: int = 1) -> None:
        if not self.enforced:
            return
        self.check(rate, who)
        key, now = hashlib.sha256(f"{rate.what}:{who}".encode()).hexdigest()[:32], self._now()
        total, ends = await self._database.write(counters.count, key, now, rate.seconds, amount)
        if total > rate.most:
            self._refused_until = {other: until for other, until in self._refused_until.items() if until > now}
            self._refused_until[rate, who] = ends
            raise rate.refusal(ends - now)

    def check(self, rate: Rate, who: str) -> None:
        """Whoever is known to be past a limit is refused from memory, so that a flood costs no writes."""
        if (wait := self._refused_until.get((rate, who), 0.0) - self._now()) > 0:
            raise rate.refusal(wait)
