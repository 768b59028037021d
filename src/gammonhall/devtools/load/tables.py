"""Four sockets that take turns: at a real table, or at the relay."""

import asyncio
import secrets
import time
from abc import ABC, abstractmethod
from functools import partial
from random import Random
from typing import Any

import msgspec

from gammonhall.devtools.load.client import LoadError, Socket, dial, post
from gammonhall.rules import DEFAULT, Dice
from gammonhall.rules.model import steps_text
from gammonhall.rules.roll import Roll

RULES = DEFAULT
CLOCK = {"initial": 3600, "increment": 5}
PAGE_QUERY, PAGE_PING, NEWS_PING = "?steps=legal&merge_acks=true&beat=true", 2.25, 30.0
"""What a table's page asks of its table's socket, and after how much silence it pings that and its player's own."""


class _Message(msgspec.Struct):
    type: str
    turn: int = 0
    position: str = ""
    dice: Dice | None = None
    to_move: str | None = None
    detail: str = ""
    ack: str | None = None
    sketches: msgspec.Raw = msgspec.Raw()


_decode = msgspec.json.Decoder(_Message).decode


def any_play(roll: Roll[Any], chance: Random) -> str:
    """A random legal play. Using every die is always legal, so all plays are listed only when that walk gets stuck."""
    node, steps = roll.root, []
    while node.dice:
        sources = list(roll.rules.sources(node.position, roll.seat))
        chance.shuffle(sources)
        onward = next((found for source in sources for found in roll.steps_from(node, source)), None)
        if onward is None:
            return str(chance.choice(roll.plays()))
        steps.append(onward[0])
        node = onward[1]
    return steps_text(steps)


class Table(ABC):
    def __init__(self) -> None:
        self.plays = 0
        self.is_over = False
        self._sockets: dict[str, Socket] = {}
        self._awaited = 0
        self._all_in: asyncio.Future[None] | None = None
        self._failure: str | None = None
        self._mover = ""
        self._arrived = 0.0

    @abstractmethod
    async def open(self, url: str) -> None: ...

    @abstractmethod
    async def play(self) -> float:
        """Make one play, and give the seconds until the last of the other three seats had it."""

    @abstractmethod
    def _answers_in(self, message: _Message) -> int: ...

    def close(self) -> None:
        for socket in self._sockets.values():
            socket.close()

    async def _connect(self, seat: str, url: str, token: str | None = None) -> None:
        snapshot = self._expect(1)
        self._sockets[seat] = Socket(await dial(url, token), partial(self._hear, seat), self._fail)
        await snapshot

    async def _exchange(self, seat: str, message: object, answers: int) -> float:
        all_in = self._expect(answers)
        self._mover, sent = seat, time.perf_counter()
        await self._sockets[seat].send(message)
        await all_in
        return self._arrived - sent

    def _expect(self, messages: int) -> asyncio.Future[None]:
        if self._failure:
            raise LoadError(self._failure)
        self._awaited, self._all_in = messages, asyncio.get_running_loop().create_future()
        return self._all_in

    def _hear(self, seat: str, data: bytes) -> None:
        message = _decode(data)
        if message.type == "problem":
            self._fail(f"The server refused a command: {message.detail}")
        elif answers := self._answers_in(message):
            if seat != self._mover:
                self._arrived = time.perf_counter()
            self._awaited -= answers
            if not self._awaited and self._all_in and not self._all_in.done():
                self._all_in.set_result(None)

    def _fail(self, reason: str) -> None:
        self._failure = self._failure or reason
        if self._all_in and not self._all_in.done():
            self._all_in.set_exception(LoadError(reason))


class Game(Table):
    """Guests play on a clock. As `browsers` they ask for legal steps and beats, and keep their own sockets open too.

    With `sketches` the mover's partner is first shown each step, as it is made.
    """

    def __init__(self, chance: Random, *, browsers: bool = False, sketches: bool = False) -> None:
        super().__init__()
        self.id = ""
        self.snapshot_bytes = 0
        self._chance = chance
        self._browsers = browsers
        self._sketches = sketches
        self._state = _Message("snapshot")

    async def open(self, url: str) -> None:
        tokens = {seat: (await post(f"{url}/api/guests", {"name": seat.title()}))["token"] for seat in RULES.seats}
        host, *guests = RULES.seats
        setup = {"variant": RULES.name, "seats": {host: "me", **dict.fromkeys(guests, "open")}, "clock": CLOCK}
        self.id = (await post(f"{url}/api/tables", setup, tokens[host]))["id"]
        for seat in guests:
            await post(f"{url}/api/tables/{self.id}/join", {"seat": seat}, tokens[seat])
        query = PAGE_QUERY if self._browsers else ""
        for seat, token in tokens.items():
            await self._connect(seat, f"{url}/api/tables/{self.id}/live{query}", token)
            if self._browsers:
                self._sockets[seat].ping_when_quiet(PAGE_PING)
                await self._connect(token, f"{url}/api/me/live", token)
                self._sockets[token].ping_when_quiet(NEWS_PING)

    async def play(self, thought: float | None = 0.0) -> float:
        state = self._state
        assert state.dice
        assert state.to_move
        play = any_play(Roll(RULES, RULES.parse(state.position), state.dice), self._chance)
        steps = play.split() if self._sketches else []
        for made in range(1, len(steps) + 1):
            sketch = {"type": "sketch", "marks": [], "turn": state.turn, "draft": " ".join(steps[:made])}
            await self._exchange(state.to_move, sketch, 1)
        message = {"type": "play", "command_id": self._command_id(), "turn": state.turn, "play": play}
        # Four updates and the acknowledgement.
        delay = await self._exchange(state.to_move, message | {"position": state.position, "thought": thought}, 5)
        self.plays += 1
        self.is_over = self._state.to_move is None
        return delay

    async def chat(self) -> None:
        channel, text = self._chance.choice(("team", "table")), "What would you have done with that last roll?"
        message = {"type": "chat", "command_id": self._command_id(), "channel": channel, "text": text}
        await self._exchange(self._chance.choice(RULES.seats), message, 1)

    def _command_id(self) -> str:
        return f"{self._chance.getrandbits(64):016x}"

    def _hear(self, seat: str, data: bytes) -> None:
        self.snapshot_bytes = self.snapshot_bytes or len(data)
        super()._hear(seat, data)

    def _answers_in(self, message: _Message) -> int:
        if message.position:
            self._state = message
        return bool(message.position or message.sketches) + bool(message.ack or message.type in ("ack", "ready"))


class Relayed(Table):
    """Passes messages like a game's plays round the relay, and ends after as many as that game had."""

    def __init__(self, length: int) -> None:
        super().__init__()
        self._length = length
        self.is_over = not length

    async def open(self, url: str) -> None:
        name = secrets.token_hex(4)
        for seat in RULES.seats:
            await self._connect(seat, f"{url}/{name}")

    async def play(self) -> float:
        message = {"type": "play", "command_id": f"{self.plays:016x}", "turn": self.plays, "play": "13/7 13/9"}
        delay = await self._exchange(RULES.seats[self.plays % 4], message, 4)
        self.plays += 1
        self.is_over = self.plays >= self._length
        return delay

    def _answers_in(self, message: _Message) -> int:
        return 1
