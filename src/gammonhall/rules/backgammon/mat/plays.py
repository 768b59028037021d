"""A play as `.mat` files write it: 25 for the bar, 0 for off, and perhaps a star for each hit."""

import re
from collections.abc import Iterator

from gammonhall.i18n.words import say
from gammonhall.rules.errors import IllegalPlayError
from gammonhall.rules.gammon.position import Position, opposite
from gammonhall.rules.gammon.stacks import BAR, NUMBERS
from gammonhall.rules.model import Play
from gammonhall.rules.roll import Roll
from gammonhall.rules.typed import possible_plays, read_play

_UNUSED_DIE = re.compile(r"(?<!\S)0/0(?!\S)")
_STARRED = re.compile(r"([0-9]{1,2})\*")


def is_left_out(text: str) -> bool:
    """Nothing, or question marks, follow a roll that was not played."""
    return not text.strip("?")


def play_of(roll: Roll[Position], text: str) -> Play[Position]:
    if text.lower().startswith("illegal"):
        raise IllegalPlayError(say("The file says that an illegal play was made here, so the game cannot be followed."))
    if is_left_out(text):
        first, *others = roll.plays()
        if others:
            raise IllegalPlayError(say("The roll has no play, but there is a choice of them and the game goes on."))
        return first
    text = _UNUSED_DIE.sub("", text).strip() or "pass"
    try:
        return read_play(roll, text)
    except IllegalPlayError:
        # `24/13` names no stop, and by custom then hits nothing on the way.
        starred = set(map(int, _STARRED.findall(text)))
        plays = possible_plays(roll, text)
        misfits = {play: _misfit(set(_hits(roll.root.position, play)) - {0}, starred) for play in plays}
        best = [play for play, misfit in misfits.items() if misfit == min(misfits.values())]
        if len(best) != 1:
            raise
        return best[0]


def play_text(position: Position, play: Play[Position]) -> str:
    return " ".join(
        f"{NUMBERS[step.source]}/{NUMBERS.get(step.target, 0)}{'*' if hit else ''}"
        for step, hit in zip(play.steps, _hits(position, play), strict=True)
    )


def _misfit(hit: set[int], starred: set[int]) -> tuple[bool, int]:
    return hit != starred, abs(len(hit) - len(starred))


def _hits(position: Position, play: Play[Position]) -> Iterator[int]:
    """For each step, the point on which it hits, or 0."""
    exposed = {opposite(point) for point in position.checkers[1 - position.side] if point != BAR}
    for step in play.steps:
        target = NUMBERS.get(step.target, 0)
        yield target if target in exposed else 0
        exposed.discard(target)
