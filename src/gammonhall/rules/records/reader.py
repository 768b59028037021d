"""Reads a record and checks it against the rules. Every refusal names its line and its cause."""

import re
from pathlib import Path
from typing import Any

from gammonhall.i18n.words import say
from gammonhall.rules import DEFAULT
from gammonhall.rules.base import Rules
from gammonhall.rules.errors import GameOverError, NotationError, quoted
from gammonhall.rules.model import Outcome
from gammonhall.rules.records.record import Record, RecordedTurn
from gammonhall.rules.records.text import MAX_BYTES, RecordText, Tag, TurnText, at_line, game_named, split_record
from gammonhall.rules.typed import read_turn

_FORFEITS = ("time", "resign", "abandoned")
_REASONS = ("home", "deadlock", *_FORFEITS, "aborted")
_RESULT = re.compile(r"([a-z]+) ([0-9]) ([a-z]+)")
_UNDECIDED = ("", "*", "?", "-")


def read_record(data: bytes | str) -> Record:
    """The game in a `.gmn` file. A game that ended on the board has its result even without the tag."""
    text = split_record(data)
    rules, start = read_header(text)
    position = start
    turns = []
    for typed in text.turns:
        with at_line(typed.line):
            turn = _read_turn(rules, position, typed, last=typed is text.turns[-1])
        if turn:
            turns.append(turn)
            position = turn.play.result
    result = rules.outcome(position)
    if (tag := text.tags.get("Result")) and tag.value.strip() not in _UNDECIDED:
        with at_line(tag.line):
            result = _read_result(rules, position, tag.value)
    tags = {name: tag.value for name, tag in text.tags.items() if name not in ("Variant", "Start", "Result")}
    return Record(rules, start, tuple(turns), result, tags, tuple(text.comments))


def read_file(path: Path) -> bytes:
    """As much of a file as it takes to read it as a record, or to see that it is too large."""
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def read_header(text: RecordText) -> tuple[Rules[Any], Any]:
    """The record's game and its first position."""
    name = _required(text, "Variant", DEFAULT.name)
    with at_line(name.line):
        rules = game_named(name.value)
    start = _required(text, "Start", rules.openings[0])
    with at_line(start.line):
        return rules, rules.parse(start.value)


def _required(text: RecordText, name: str, example: str) -> Tag:
    if name not in text.tags:
        raise NotationError(
            say(
                'Line 1: The record has no {name} tag: it needs a line such as [{name} "{example}"].',
                name=name,
                example=example,
            )
        )
    return text.tags[name]


def _read_turn(rules: Rules[Any], position: Any, typed: TurnText, last: bool) -> RecordedTurn | None:
    if rules.outcome(position):
        raise GameOverError(say("The game is already over, but another turn follows."))
    roll = rules.roll(position, typed.dice)
    if last and typed.turn.play in ("", "-") and roll.can_move():
        # The game was saved with the dice on the table.
        return None
    return RecordedTurn(typed.dice, read_turn(roll, typed.turn), tuple(typed.comments))


def _read_result(rules: Rules[Any], position: Any, text: str) -> Outcome:
    match = _RESULT.fullmatch(" ".join(text.lower().replace(",", " ").split()))
    if match is None or match[1] not in (*rules.teams, "none") or match[3] not in _REASONS:
        raise NotationError(
            say(
                "{text} is not a result: give the winner ({teams} or none), the points and the reason ({reasons}).",
                text=quoted(text),
                teams=", ".join(rules.teams),
                reasons=", ".join(_REASONS),
            )
        )
    stated = Outcome(None if match[1] == "none" else match[1], int(match[2]), match[3])
    if on_board := rules.outcome(position):
        possible = on_board
    elif stated.reason == "aborted":
        possible = Outcome(None, 0, "aborted")
    elif stated.reason not in _FORFEITS:
        raise NotationError(
            say(
                "The result is {text}, but the game is not over after the last turn, in {position}. Add the missing"
                " turns, or take the Result tag out.",
                text=quoted(text),
                position=position,
            )
        )
    elif stated.winner is None:
        raise NotationError(say("The result {text} needs a winner.", text=quoted(text)))
    else:
        possible = Outcome(
            stated.winner, rules.forfeit_points(position, rules.other_team(stated.winner)), stated.reason
        )
    if stated != possible:
        right = f"{possible.winner or 'none'} {possible.points} {possible.reason}"
        raise NotationError(
            say("The result is {text}, but by the rules it is {right}.", text=quoted(text), right=quoted(right))
        )
    return stated
