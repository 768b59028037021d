"""The process in which a server's analysis runs: a question on each line in, its answer on each line out."""

import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import msgspec

from gammonhall.analysis import judge

NICENESS = 12
"""Behind the bots, for whom a player is waiting."""

_QUESTIONS: dict[str, Callable[..., object]] = {
    question.__name__: question
    for question in (judge.judge_opening, judge.judge_turn, judge.judge_position, judge.roll_out_play)
}


def _answer(name: str, arguments: list[Any]) -> object:
    # The only lists among the arguments are dice.
    return _QUESTIONS[name](*(tuple(value) if isinstance(value, list) else value for value in arguments))


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.nice(NICENESS)
    # However the server ends, its end of the pipes closes, and so this loop ends too.
    with suppress(BrokenPipeError), os.fdopen(sys.stdout.fileno(), "wb") as answers:
        for line in sys.stdin.buffer:
            answers.write(msgspec.json.encode(_answer(*msgspec.json.decode(line))) + b"\n")
            answers.flush()


if __name__ == "__main__":
    main()
