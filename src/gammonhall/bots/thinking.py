"""Choosing a play by a deadline, as the site's workers do."""

import threading
import time
from collections.abc import Sequence
from functools import cache

from gammonhall import bots
from gammonhall.bots.base import Engine, Score
from gammonhall.rules import Dice, Play


def think(
    variant: str,
    level: int,
    position: str,
    dice: Dice,
    score: Score | None,
    among: Sequence[str] | None,
    deadline: float,
) -> tuple[str, bool]:
    """The play, and whether its search was skipped because `time.monotonic()` had passed the deadline."""
    bot, engine = bots.bot(variant, level), bots.engine(variant)
    before = engine.rules.parse(position)
    allowed = None if among is None else [Play((), engine.rules.parse(result)) for result in among]
    plays = bot.choices(before, dice, allowed)
    searches = len(plays) > 1 and bot.searches(score)
    in_time = searches and _preparation(engine).wait(deadline - time.monotonic()) and time.monotonic() < deadline
    return str(bot.pick(plays, score, hurry=not in_time)), searches and not in_time


@cache
def _preparation(engine: Engine) -> threading.Event:
    """Set once the engine can search. Compiling may take longer than any play can wait, so it has its own thread."""
    ready = threading.Event()

    def prepare() -> None:
        engine.prepare()
        ready.set()

    threading.Thread(target=prepare, daemon=True).start()
    return ready
