"""Players who go on whatever happens: they reconnect, send again what was not answered, and remember what they saw."""

import asyncio
import json
from collections import Counter
from contextlib import suppress
from itertools import count
from random import Random

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

import gammonhall
from gammonhall.devtools.load.tables import any_play
from tests.support.client import PATIENCE

THINKING = 0.15
CHATTINESS = 0.2


class Crowd:
    """Keeps one game going for each of the variants, through any of the servers."""

    def __init__(self, urls, variants, seed):
        self.urls, self.variants, self.seed = urls, variants, seed
        self.games = {}
        """The players of each table, by its id."""
        self.acknowledged_at = [0] * len(variants)
        self.counts = Counter()
        self.surprises = []
        self.racing = self.ending = False
        self.command_sent = asyncio.Event()
        self.http = httpx.AsyncClient(
            timeout=PATIENCE, trust_env=False, verify=False, limits=httpx.Limits(max_keepalive_connections=0)
        )

    @property
    def connected(self):
        return [player for players in self.games.values() for player in players if player.socket]

    async def run(self):
        async with self.http:
            await asyncio.gather(*map(self._keep_a_game_going, range(len(self.variants))))

    async def post(self, url, body, token=None):
        """The answer, or None if the server or its database was not there to give one."""
        with suppress(httpx.TransportError):
            response = await self.http.post(
                url, json=body, headers={"Authorization": f"Bearer {token}"} if token else {}
            )
            if response.is_success:
                return response.json()
            if response.status_code != 503:
                self.surprises.append(f"{url} answered {response.status_code} {response.text}")
        return None

    async def _keep_a_game_going(self, lane):
        chance, rules = Random(f"{self.seed} lane {lane}"), gammonhall.variant(self.variants[lane])

        async def insist(path, body, token=None):
            while not (answer := await self.post(chance.choice(self.urls) + path, body, token)):
                await asyncio.sleep(0.2)
            return answer

        host, *others = rules.seats
        guests = {seat: await insist("/api/guests", {"name": seat}) for seat in rules.seats}
        while not self.ending:
            seats = {host: "me", **dict.fromkeys(others, "open")}
            setup = {"variant": rules.name, "seats": seats, "clock": {"initial": 3600}}
            table = (await insist("/api/tables", setup, guests[host]["token"]))["id"]
            players = [Player(self, lane, table, guest, Random(chance.random())) for guest in guests.values()]
            for seat, player in zip(others, players[1:], strict=True):
                join = {"type": "join", "command_id": "join", "seat": seat}
                await insist(f"/api/tables/{table}/join", join, player.token)
                player.acknowledged["join"] = join
            self.games[table] = players
            await asyncio.gather(*(player.run() for player in players))


class Player:
    def __init__(self, crowd, lane, table, guest, chance):
        self.table, self.id, self.token = table, guest["id"], guest["token"]
        self.view = {}
        self.acknowledged = {}
        self.rolls_seen = set()
        self.plays_seen = set()
        self.socket = None
        self._crowd, self._lane, self._chance = crowd, lane, chance
        self._numbers = count()
        self._unanswered = None

    async def run(self):
        """Until the game is over. A silent socket is never given up, so an update that is not passed on shows."""
        while not self._is_done:
            url = f"{self._chance.choice(self._crowd.urls)}/api/tables/{self.table}/live".replace("http", "ws", 1)
            headers = {"Authorization": f"Bearer {self.token}"}
            with suppress(OSError, WebSocketException):
                async with connect(url, additional_headers=headers, proxy=None, ping_interval=None) as self.socket:
                    self._crowd.counts["connections"] += 1
                    await self._take_part()
            self.socket = None
            await asyncio.sleep(0.1)

    @property
    def _is_done(self):
        return self.view.get("status") == "finished" and self._unanswered is None

    async def _take_part(self):
        await self._hear()
        while not self._is_done:
            if self._unanswered:
                self._crowd.counts["commands sent again"] += 1
            elif command := self._next_command():
                self._unanswered = command
            else:
                await self._hear()
                continue
            await asyncio.sleep(self._chance.uniform(0, THINKING))
            await self._send(self._unanswered)

    def _next_command(self):
        view, name = self.view, f"c{next(self._numbers)}"
        # The other team plays on, which is what wakes this one to resign.
        if self._crowd.ending and view["you"]["team"] in ("top", "white"):
            asked = view["resignation"] and view["resignation"]["seat"] in view["you"]["seats"]
            return None if asked else {"type": "resign", "command_id": name}
        if not view["you"]["moving"]:
            return None
        if self._chance.random() < CHATTINESS:
            channel = self._chance.choice(("table", "team")) if len(view["seats"]) > 2 else "table"
            return {"type": "chat", "command_id": name, "channel": channel, "text": f"{self.id} says {name}"}
        rules = gammonhall.variant(view["variant"])
        play = any_play(rules.roll(rules.parse(view["position"]), view["dice"]), self._chance)
        return {"type": "play", "command_id": name, "turn": view["turn"], "play": play}

    async def _send(self, command):
        crowd = self._crowd
        if crowd.racing and command["type"] != "resign":
            crowd.counts["commands raced"] += 1
            # With one server, it races against itself.
            urls = [f"{url}/api/tables/{self.table}/{command['type']}" for url in (crowd.urls[0], crowd.urls[-1])]
            if any(await asyncio.gather(*(crowd.post(url, command, self.token) for url in urls))):
                self.acknowledged[command["command_id"]] = command
        await self.socket.send(json.dumps(command))
        crowd.command_sent.set()
        while (answer := await self._hear())["type"] not in ("ack", "problem"):
            pass
        if answer.get("status") == 503:
            crowd.counts["commands put off with 503"] += 1
            return
        self._unanswered = None
        if answer["type"] == "ack":
            self.acknowledged[command["command_id"]] = command
            crowd.acknowledged_at[self._lane] += 1
        elif not (crowd.ending and answer["status"] == 409):
            crowd.surprises.append(f"{command} at {self.table} was refused: {answer}")

    async def _hear(self):
        message = json.loads(await self.socket.recv())
        if message["type"] == "snapshot":
            self.view = message
        elif message["type"] == "update":
            turns = self.view["turns"][: message.get("turns_from")] + message.get("turns", [])
            self.view = {**self.view, **message, "turns": turns, "chat": self.view["chat"] + message.get("chat", [])}
        if self.view["dice"]:
            self.rolls_seen.add((self.view["turn"], *self.view["dice"]))
        self.plays_seen.update((turn["turn"], *turn["dice"], turn["position"]) for turn in message.get("turns", ()))
        return message
