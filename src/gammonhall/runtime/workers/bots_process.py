"""The process in which one game's bots think: a JSON request on each line in, an answer on each line out."""

import json
import os
import signal
import sys
import threading
from typing import Any

from gammonhall import bots
from gammonhall.rules import Play

NICENESS = 5


def _answer(engine: bots.Engine, request: dict[str, Any], preparing: bool) -> dict[str, str]:
    try:
        position, among = engine.rules.parse(request["position"]), request["among"]
        allowed = None if among is None else [Play((), engine.rules.parse(result)) for result in among]
        bot, hurry = bots.Bot(engine, request["level"]), request["hurry"] or preparing
        return {"play": str(bot.choose(position, request["dice"], request["score"], among=allowed, hurry=hurry))}
    except ValueError as error:
        return {"error": str(error)}


def main(variant: str) -> None:
    # Ctrl-C reaches the whole process group, but when to stop is the server's decision.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.nice(NICENESS)
    engine, prepared = bots.engine(variant), threading.Event()

    def prepare() -> None:
        engine.prepare()
        prepared.set()

    threading.Thread(target=prepare, daemon=True).start()
    prepared.wait(0.05)
    try:
        for line in sys.stdin:
            print(json.dumps(_answer(engine, json.loads(line), not prepared.is_set())), flush=True)
    except BrokenPipeError:
        pass
    # The pipe closes however the server ends. An orderly exit would trip over a compilation still under way.
    os._exit(0)


if __name__ == "__main__":
    main(sys.argv[1])
