"""Answering a table by a deadline, as the site's workers do."""

import threading
import time
from functools import cache

from gammonhall import bots
from gammonhall.bots.base import Engine
from gammonhall.bots.resigning import fair_offer, is_enough
from gammonhall.rules import Play
from gammonhall.rules.stakes_question import Answer, Question

_RESERVE = 0.4
"""In seconds. With less left a bot looks no further, so that a queue shortens before any play has to be hurried."""


def think(question: Question, deadline: float) -> tuple[Answer, bool]:
    """The answer, and whether its search was skipped because `time.monotonic()` had passed the deadline."""
    bot, engine = bots.bot(question.variant, question.level), bots.engine(question.variant)
    position, stakes, among = engine.rules.parse(question.position), question.stakes, question.among

    def is_late() -> bool:
        return not can_search(engine, deadline)

    if question.offered:
        enough = is_enough(engine, position, question.dice, stakes, question.team, question.offered)
        return Answer("accept" if enough else "decline"), False
    if question.dice is None:
        if among:
            return Answer(among[0]), False
        hurry = bot.searches(None) and is_late()
        if question.decision == "double":
            return Answer("double" if bot.doubles(position, stakes, hurry=hurry) else "roll"), hurry
        return Answer("take" if bot.takes(position, stakes, hurry=hurry) else "drop"), hurry
    allowed = None if among is None else [Play((), engine.rules.parse(result)) for result in among]
    plays = bot.choices(position, question.dice, allowed)
    searches = len(plays) > 1 and bot.searches(question.score)
    hurried = searches and is_late()
    play = bot.pick(plays, stakes, hurry=hurried or not searches, until=deadline - _RESERVE)
    offer = fair_offer(engine, position, play, stakes) if question.may_resign else None
    return Answer(str(play), offer is not None, offer if engine.rules.may_offer_less else None), hurried


def can_search(engine: Engine, deadline: float) -> bool:
    """Whether the engine is ready to look ahead before `time.monotonic()` passes the deadline."""
    return _preparation(engine).wait(deadline - time.monotonic()) and time.monotonic() < deadline


@cache
def _preparation(engine: Engine) -> threading.Event:
    """Set once the engine can search. Compiling may take longer than any play can wait, so it has its own thread."""
    ready = threading.Event()

    def prepare() -> None:
        engine.prepare()
        ready.set()

    threading.Thread(target=prepare, daemon=True).start()
    return ready
