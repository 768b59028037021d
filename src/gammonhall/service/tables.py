"""Tables as players reach them: opening, looking and commanding, within the limits."""

import math
import secrets
from collections.abc import Callable, Collection

import msgspec
from sqlalchemy import Connection

from gammonhall.rules.fair import Seed
from gammonhall.service import rates
from gammonhall.service.players import Players, existing, player_of
from gammonhall.service.referee import Referee, receipt_of
from gammonhall.service.room import Room
from gammonhall.service.rooms import Rooms
from gammonhall.store import conduct, listings
from gammonhall.store.database import Database
from gammonhall.store.players import lock_in_order
from gammonhall.store.writer import Work
from gammonhall.table import commands as c
from gammonhall.table.decide import decide, decide_opening
from gammonhall.table.decision import Circumstances
from gammonhall.table.errors import NotYoursError
from gammonhall.table.ids import table_id
from gammonhall.table.state import Table
from gammonhall.table.values import Player
from gammonhall.table.view import Json, view
from gammonhall.words import say

LISTED = (200, 20)
"""Unfinished tables, and finished ones."""

_TO_DO = ("moving", "suggesting")
_SEEDED = (c.Join, c.Rematch)
# Plays are not counted: the game itself allows only one a turn.
_RATES = {c.Play: None, c.Chat: rates.MESSAGES, c.Suggest: rates.SUGGESTIONS}


class Tables:
    def __init__(
        self,
        database: Database,
        rooms: Rooms,
        referee: Referee,
        players: Players,
        limits: rates.Rates,
        now: Callable[[], float],
    ) -> None:
        self._database = database
        self._rooms = rooms
        self._referee = referee
        self._players = players
        self._rates = limits
        self._now = now

    async def open(self, request: c.OpenTable, player: Player, address: str) -> Room:
        await self._rates.spend(rates.TABLES_BY_PLAYER, player.id)
        await self._rates.spend(rates.TABLES_BY_ADDRESS, address)
        within_the_limit = await self._room_for_a_table(player.id)
        new_id = table_id(secrets.token_bytes(32))
        decide_opening(new_id, request, self._rehearsal(player))
        await self._referee.open(new_id, request, *await self._players.take_seed(player.id, request), within_the_limit)
        return await self._rooms.get(new_id)

    async def room(self, table_id: str) -> Room:
        """The table as it is stored now, with any outage given back to its clock."""
        room = await self._rooms.current(table_id)
        if self._referee.owed_time(room.table):
            await self._referee.submit(room, c.Tick())
        return room

    def view(self, room: Room, viewer: str | None) -> Json:
        return view(room.scene, viewer, self._now())

    async def command(self, table_id: str, command: c.Command, player: Player) -> Room:
        room, seed, condition = await self._rooms.get(table_id), None, None
        if receipt_of(player, command) in room.receipts:
            return room
        if rate := _RATES.get(type(command), rates.OTHER_COMMANDS):
            await self._rates.spend(rate, player.id)
        if isinstance(command, c.Chat):
            player = await self._speaker(player)
        elif isinstance(command, _SEEDED) and receipt_of(player, command) not in (await self.room(table_id)).receipts:
            # Tried first, so that no seed is used up by a refusal, or by asking for what is already so.
            if not decide(room.table, command, self._rehearsal(player)).events:
                return room
            condition = await self._admit(room.table, command, player)
            player, seed = await self._players.take_seed(player.id, command)
        await self._referee.submit(room, command, player, seed, on_condition=condition)
        return room

    async def of_player(self, player_id: str) -> list[Json]:
        found = []
        for listed_id, summary in await self._database.read(listings.of_player, player_id, LISTED):
            outline: Json = msgspec.json.decode(summary) | {"moving": False, "suggesting": False, "clock": None}
            if outline["status"] == "playing":
                seen = self.view(await self.room(listed_id), player_id)
                outline |= {key: seen["you"][key] and not (seen["pause"] or {}).get("agreed") for key in _TO_DO}
                outline["clock"] = seen["running"] and seen["clocks"][seen["running"]["team"]]
            found.append(outline)
        return found

    async def _admit(self, table: Table, command: c.Join | c.Rematch, player: Player) -> Work | None:
        """Gives what must still hold when the command is stored."""
        is_new_here = player.id != table.setup.host.id and not table.seats_of(player.id)
        if is_new_here:
            there = {table.setup.host.id, player.id, *(person.id for person in table.people.values())}
            if any(blocked == player.id for _, blocked in await self._database.read(conduct.blocks_among, there)):
                raise NotYoursError(say("Somebody at this table has blocked you."))
        if isinstance(command, c.Rematch):
            others = {person.id: person for person in table.people.values() if person.id != player.id}
            return await self._room_for_a_table(player.id, others.values())
        return await self._room_for_a_table(player.id) if is_new_here else None

    async def _room_for_a_table(self, player_id: str, others: Collection[Player] = ()) -> Work:
        """Check now, and give the check to repeat in the commit, since requests that come together all pass this."""

        def within_the_limit(connection: Connection) -> None:
            if others:
                lock_in_order(connection, [player_id, *(other.id for other in others)])
            existing(connection, player_id)
            self._rates.check_tables(connection, player_id, others, to_come=0)

        await self._rates.check_room_for_a_table(player_id, others)
        return within_the_limit

    async def _speaker(self, player: Player) -> Player:
        """Read afresh, since a socket may have been open for days."""
        row = await self._players.find(player.id)
        if (minutes := math.ceil((row.muted_until - self._now()) / rates.MINUTE)) > 0:
            raise NotYoursError(say("The operator has muted you. Minutes left: {minutes}.", minutes=minutes))
        return player_of(row)

    def _rehearsal(self, player: Player) -> Circumstances:
        return Circumstances(self._now(), player, Seed(""))
