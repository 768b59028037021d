"""Reads a record and checks it against the rules. Every refusal names its line and its cause."""

import re
from pathlib import Path
from typing import Any

from gammonhall.i18n.words import say
from gammonhall.rules import DEFAULT
from gammonhall.rules.base import Rules
from gammonhall.rules.errors import NotationError, quoted
from gammonhall.rules.model import Outcome
from gammonhall.rules.records.builder import RecordBuilder
from gammonhall.rules.records.lines import MAX_BYTES, at_line
from gammonhall.rules.records.record import Record
from gammonhall.rules.records.text import CubeText, RecordText, Tag, game_named, split_record
from gammonhall.rules.typed import read_turn

_FORFEITS = ("time", "resign", "abandoned")
_REASONS = ("home", "deadlock", "mother", "drop", *_FORFEITS, "aborted")
_RESULT = re.compile(r"([a-z]+) ([0-9]{1,3}) ([a-z]+)")
_UNDECIDED = ("", "*", "?", "-")


def read_record(data: bytes | str) -> Record:
    """The game in a `.gmn` file. A game that ended on the board has its result even without the tag."""
    text = split_record(data)
    rules, start = read_header(text)
    tags = {name: tag.value for name, tag in text.tags.items() if name not in ("Variant", "Start", "Result")}
    if text.last_cube or any(typed.cube for typed in text.turns):
        tags.setdefault("Cube", "1")
    game = RecordBuilder(rules, start, tags)
    for typed in text.turns:
        _decide(game, typed.cube)
        with at_line(typed.line):
            roll = game.roll(typed.dice)
            last = typed is text.turns[-1] and not text.last_cube
            # A game may have been saved with the dice on the table.
            if not (last and typed.turn.play in ("", "-") and roll.can_move()):
                game.play(typed.dice, read_turn(roll, typed.turn), tuple(typed.comments))
    _decide(game, text.last_cube)
    result = game.reached()
    if (tag := text.tags.get("Result")) and tag.value.strip() not in _UNDECIDED:
        with at_line(tag.line):
            result = _checked_result(game, tag.value)
    return game.record(result, tuple(text.comments))


def stated_result(standard: str) -> Outcome | None:
    """Of a record in standard form, without the cost of replaying it."""
    text = split_record(standard.partition("\n\n")[0])
    return _result(read_header(text)[0], text.tags["Result"].value) if "Result" in text.tags else None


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


def _decide(game: RecordBuilder, decisions: list[CubeText]) -> None:
    for line, seat, word in decisions:
        with at_line(line):
            game.decide(word, seat)


def _result(rules: Rules[Any], text: str) -> Outcome:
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
    return Outcome(None if match[1] == "none" else match[1], int(match[2]), match[3])


def _checked_result(game: RecordBuilder, text: str) -> Outcome:
    stated = _result(game.rules, text)
    if reached := game.reached():
        possible = game.results(reached.winner, reached.reason) if reached.winner else [reached]
    elif stated.reason == "aborted":
        possible = [Outcome(None, 0, "aborted")]
    elif stated.reason not in _FORFEITS:
        raise NotationError(
            say(
                "The result is {text}, but the game is not over after the last turn, in {position}. Add the missing"
                " turns, or take the Result tag out.",
                text=quoted(text),
                position=game.position,
            )
        )
    elif stated.winner is None:
        raise NotationError(say("The result {text} needs a winner.", text=quoted(text)))
    else:
        possible = game.results(stated.winner, stated.reason)
    if stated not in possible:
        right = f"{possible[0].winner or 'none'} {possible[0].points} {possible[0].reason}"
        raise NotationError(
            say("The result is {text}, but by the rules it is {right}.", text=quoted(text), right=quoted(right))
        )
    return stated
