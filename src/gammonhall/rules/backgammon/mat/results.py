"""How a game of a `.mat` file ended. One that stops before the board or a drop ends it was resigned."""

import re
from dataclasses import replace

from gammonhall.i18n.words import say
from gammonhall.rules.backgammon.mat.text import Entry, GameText
from gammonhall.rules.errors import NotationError
from gammonhall.rules.gammon.position import SEATS
from gammonhall.rules.model import Outcome
from gammonhall.rules.records.builder import RecordBuilder
from gammonhall.rules.records.lines import at_line
from gammonhall.rules.records.record import Record

_POINTS = re.compile(r"[0-9]{1,9}")
_RESIGNED = {"backgammon": 3, "gammon": 2}


def result_of(game: RecordBuilder, text: GameText, following: GameText | None, stopped: int | None) -> Record:
    """`stopped` is the side that left its last roll unplayed, or dropped a beaver."""
    won = next((entry for entry in text.entries if entry.word == "win"), None)
    last = text.entries[-1] if text.entries else None
    resigned = next((entry for entry in text.entries[-2:] if entry.word == "resign" and (won or entry is last)), None)
    gain = _gain(text, following)
    stated = _number(won) or (gain and gain[1]) or _number(resigned)
    with at_line((won or last or text).line):
        if reached := game.reached():
            return _finished(game, reached, stated or None)
        if not (won or resigned or gain):
            return game.record(Outcome(None, 0, "aborted") if following else None)
        side = gain[0] if gain else _winner(game, won, resigned, stopped, stated or 0)
        if not stated:
            kind = resigned.rest.lower() if resigned else ""
            stated = game.stakes.value * next((points for word, points in _RESIGNED.items() if word in kind), 1)
        return game.record(_among(game, game.results(SEATS[side], "resign"), stated))


def _number(entry: Entry | None) -> int | None:
    found = entry and _POINTS.match(entry.rest)
    return int(found[0]) if found else None


def _gain(text: GameText, following: GameText | None) -> tuple[int, int] | None:
    """The winner and the points, as the next game's score gives them."""
    if not (following and following.score and text.score):
        return None
    gains = [after - before for before, after in zip(text.score, following.score, strict=True)]
    return (gains.index(max(gains)), max(gains)) if min(gains) == 0 < max(gains) else None


def _winner(game: RecordBuilder, won: Entry | None, resigned: Entry | None, stopped: int | None, points: int) -> int:
    if won and "match" in won.rest.lower():
        able = [side for side, seat in enumerate(SEATS) if (needs := game.stakes.needs(seat)) and needs[0] <= points]
        if len(able) == 1:
            return able[0]
    if won and won.side is not None:
        return won.side
    if resigned and resigned.side is not None:
        return 1 - resigned.side
    if stopped is not None:
        return 1 - stopped
    raise NotationError(
        say("The game was resigned, but the columns do not show who won. Put the winner's name before Wins.")
    )


def _finished(game: RecordBuilder, reached: Outcome, stated: int | None) -> Record:
    possible = game.results(reached.winner or "", reached.reason)
    if stated == 1 == game.stakes.value < possible[0].points and not game.stakes.match_to:
        # Not every program says when the Jacoby rule is in force.
        record = game.record(replace(reached, points=1))
        return replace(record, tags={**record.tags, "Jacoby": "1"})
    return game.record(_among(game, possible, stated or possible[0].points))


def _among(game: RecordBuilder, possible: list[Outcome], points: int) -> Outcome:
    stated = replace(possible[0], points=points)
    if stated in possible:
        return stated
    needs = game.stakes.needs(stated.winner or "")
    if needs and stated.reason == "resign" and points > needs[0]:
        # A match that is given up is written with any large number.
        return replace(stated, points=needs[0])
    raise NotationError(
        say(
            "The points for this game are given as {given}, but with the cube at {cube} they can only be {possible}.",
            given=points,
            cube=game.stakes.value,
            possible=", ".join(map(str, sorted({outcome.points for outcome in possible}))),
        )
    )
