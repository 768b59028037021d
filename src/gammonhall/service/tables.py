"""Tables as players reach them: opening, looking and commanding, within the limits."""

import secrets
from collections.abc import Callable

import msgspec

from gammonhall.rules.fair import Seed
from gammonhall.service import rates
from gammonhall.service.players import Players
from gammonhall.service.referee import Referee, receipt_of
from gammonhall.service.room import Room
from gammonhall.service.rooms import Rooms
from gammonhall.store import listings
from gammonhall.store.database import Database
from gammonhall.table import commands as c
from gammonhall.table.actions.rematches import table_id
from gammonhall.table.decide import decide, decide_opening
from gammonhall.table.decision import Circumstances
from gammonhall.table.errors import TooManyError
from gammonhall.table.values import Player
from gammonhall.table.view import Json, view

LISTED = 20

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
        await self._check_room_for_one_more(player)
        new_id = table_id(secrets.token_bytes(32))
        decide_opening(new_id, request, self._rehearsal(player))
        await self._referee.open(new_id, request, *await self._players.take_seed(player.id, request))
        return await self._rooms.get(new_id)

    async def room(self, table_id: str) -> Room:
        """The table with everything that has been stored for it so far, by any process."""
        room = await self._rooms.get(table_id)
        if room.in_doubt or self._database.shared:
            await self._rooms.refresh(room)
        if self._referee.owed_time(room.table):
            await self._referee.submit(room, c.Tick())
        return room

    def view(self, room: Room, viewer: str | None) -> Json:
        return view(room.scene, viewer, self._now())

    async def command(self, table_id: str, command: c.Command, player: Player) -> Room:
        room, seed = await self._rooms.get(table_id), None
        if receipt_of(player, command) in room.receipts:
            return room
        if rate := _RATES.get(type(command), rates.OTHER_COMMANDS):
            await self._rates.spend(rate, player.id)
        if isinstance(command, c.Seeded):
            if player.id != room.table.setup.host.id and not room.table.seats_of(player.id):
                await self._check_room_for_one_more(player)
            room = await self.room(table_id)
            if receipt_of(player, command) in room.receipts:
                return room
            decide(room.table, command, self._rehearsal(player))
            player, seed = await self._players.take_seed(player.id, command)
        await self._referee.submit(room, command, player, seed)
        return room

    async def of_player(self, player_id: str) -> list[Json]:
        found = []
        for listed_id, summary in await self._database.read(listings.of_player, player_id, LISTED):
            outline: Json = msgspec.json.decode(summary)
            table = (await self.room(listed_id)).table if outline["status"] == "playing" else None
            moving = table and table.mover and table.person_playing(table.mover) == player_id
            found.append({**outline, "moving": bool(moving)})
        return found

    def _rehearsal(self, player: Player) -> Circumstances:
        """For trying a command before the player's seed is taken, so that a refused one does not use it up."""
        return Circumstances(self._now(), player, Seed(""))

    async def _check_room_for_one_more(self, player: Player) -> None:
        most = rates.MAX_UNFINISHED_TABLES
        if self._rates.enforced and await self._database.read(listings.count_unfinished, player.id) >= most:
            raise TooManyError(f"One player can have {most} unfinished tables. Finish, leave or close one first.")
