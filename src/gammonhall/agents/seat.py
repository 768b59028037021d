"""A bot at one table. What it sends follows from the view alone, so it carries on from any snapshot."""

import asyncio
import json
import uuid
from collections.abc import Iterator
from concurrent.futures import Executor

from websockets.asyncio.client import ClientConnection

from gammonhall.agents.agent import AgentError
from gammonhall.agents.site import Json, log
from gammonhall.bots.duel import Contestant
from gammonhall.rules import variant
from gammonhall.rules.dice import checked_dice
from gammonhall.rules.stakes import Cube, Stakes

WITH_COMPANY, ALONE = 600, 30
"""The seconds of silence after which a bot gets up. Any change at an unfinished table calls it back."""
RETRY = 1.0


class Seat:
    def __init__(self, agent: Contestant, thinker: Executor) -> None:
        self.view: Json = {}
        self._agent, self._thinker = agent, thinker
        self._answered: tuple[object, Json] = None, {}

    async def converse(self, socket: ClientConnection) -> None:
        """Returns when there is nothing more to stay for."""
        sent: list[Json] = []
        while True:
            try:
                async with asyncio.timeout(self._patience()):
                    message = json.loads(await socket.recv())
            except TimeoutError:
                if not self.view:
                    raise
                return
            if message["type"] in ("snapshot", "update"):
                self._see(message)
            elif message["type"] == "problem" and message["status"] in (429, 503):
                sent = []
                await asyncio.sleep(RETRY)
            elif message["type"] == "problem" and message["status"] != 409:
                log.warning("Table %s: %s", self.view["id"], message["detail"])
            if self.view["next"] or not self.view["you"]["seats"]:
                return
            wanted = [*replies(self.view), *([await self._turn()] if is_to_move(self.view) else [])]
            for command in wanted:
                # A play names its turn and position, so the table refuses one that a lost connection had delivered.
                if command not in sent:
                    await socket.send(json.dumps({**command, "command_id": uuid.uuid4().hex}))
            sent = wanted

    def _see(self, message: Json) -> None:
        if message.get("result") and not self.view.get("result"):
            log.info("Table %s: %s.", (self.view | message)["id"], _result_words(self.view | message))
        self.view |= message

    def _patience(self) -> float:
        view = self.view
        people = [seat for seat, at in view.get("seats", {}).items() if at["player"] and not at["player"]["bot"]]
        if view.get("result") and not people and not view["next_game"]:
            return 0.1
        return WITH_COMPANY if any(view["presence"].get(seat) for seat in people) else ALONE

    async def _turn(self) -> Json:
        view = self.view
        question = view["turn"], view["takebacks"], view["position"], view["cube"]
        if self._answered[0] != question:
            choice = await asyncio.get_running_loop().run_in_executor(self._thinker, _choice, self._agent, dict(view))
            self._answered = question, choice | {"turn": view["turn"], "takebacks": view["takebacks"]}
        return self._answered[1]


def is_to_move(view: Json) -> bool:
    return bool(view["you"]["moving"] and not (view["pause"] and view["pause"]["agreed"]))


def replies(view: Json) -> Iterator[Json]:
    """A bot goes along with its partner, and with an opponent in all that cannot decide a game that counts."""
    own, team = view["you"]["seats"], view["you"]["team"]
    if view["result"]:
        offer = view["rematch"] or {"agreed": [], "swap": False, "bot": None}
        if (offer["agreed"] or view["next_game"]) and own[0] not in offer["agreed"]:
            yield {"type": "rematch", "swap": offer["swap"], "bot": offer["bot"] and f"bot:{offer['bot']}"}
        return
    if (asked := view["takeback"]) and not set(own).isdisjoint(asked["waiting_for"]):
        refusal = {"type": "decline", "what": "takeback"}
        yield refusal if view["event"] else {"type": "takeback", "takebacks": view["takebacks"]}
    if (asked := view["resignation"]) and asked["seat"] not in own:
        yield {"type": "resign", "seat": own[0]}
    if (asked := view["concession"]) and asked["team"] != team:
        is_welcome = view.get("acceptance") or asked["points"] >= view["forfeit"][asked["team"]]
        yield {"type": "accept", "points": asked["points"]} if is_welcome else {"type": "decline", "what": "concession"}
    if (asked := view["playout_request"]) and asked["seat"] not in own:
        yield {"type": "playout"}
    elif (asked := view["playout"]) and not asked["agreed"] and view["seats"][asked["seat"]]["team"] != team:
        yield {"type": "decline", "what": "playout"}
    if (asked := view["pause"]) and not asked["agreed"] and view["seats"][asked["seat"]]["team"] != team:
        yield {"type": "pause", "on": True}


def stakes_in(view: Json) -> Stakes:
    series, cube = view["series"], view["cube"]
    score = {at["team"]: series["score"][seat] for seat, at in view["seats"].items() if series["match_to"]}
    return Stakes(series["match_to"], score, cube and Cube(cube["value"], cube["owner"]), series["crawford"])


def _choice(agent: Contestant, view: Json) -> Json:
    """Where the agent fails, the plainest choice is made for it, since people are waiting."""
    rules, stakes, decision = variant(view["variant"]), stakes_in(view), view["cube"] and view["cube"]["decision"]
    position = rules.parse(view["position"])
    try:
        if decision == "double":
            return {"type": "double" if agent.doubles(position, stakes) else "roll"}
        if decision == "take":
            return {"type": "take" if agent.takes(position, stakes) else "drop"}
        play = agent.choose(position, checked_dice(view["dice"]), stakes)
    except AgentError as error:
        log.error("Table %s: %s (The first legal choice is made instead.)", view["id"], error)
        if decision:
            return {"type": "roll" if decision == "double" else "take"}
        play = rules.legal_plays(position, view["dice"])[0]
    return {"type": "play", "play": str(play), "position": view["position"]}


def _result_words(view: Json) -> str:
    winner, points, reason = (view["result"][key] for key in ("winner", "points", "reason"))
    if winner is None:
        return f"no winner ({reason})"
    others = ", ".join(dict.fromkeys(at["name"] for at in view["seats"].values() if at["team"] != view["you"]["team"]))
    return f"{'won' if winner == view['you']['team'] else 'lost'} {points} against {others} ({reason})"
