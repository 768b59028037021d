"""Reads a record and checks it against the rules. Every refusal names its line and its cause."""

import re
from pathlib import Path
from typing import Any

from gammonhall.i18n.words import named, say
from gammonhall.rules import DEFAULT
from gammonhall.rules.base import Rules
from gammonhall.rules.errors import GameOverError, IllegalPlayError, NotationError, quoted
from gammonhall.rules.model import Outcome
from gammonhall.rules.records.record import DROPPED, TAKEN, Record, RecordedTurn, after_cube, decider, first_stakes
from gammonhall.rules.records.text import (
    MAX_BYTES,
    CubeText,
    RecordText,
    Tag,
    TurnText,
    at_line,
    game_named,
    split_record,
)
from gammonhall.rules.stakes import Stakes
from gammonhall.rules.typed import read_turn

_FORFEITS = ("time", "resign", "abandoned")
_REASONS = ("home", "deadlock", "drop", *_FORFEITS, "aborted")
_RESULT = re.compile(r"([a-z]+) ([0-9]{1,3}) ([a-z]+)")
_UNDECIDED = ("", "*", "?", "-")


def read_record(data: bytes | str) -> Record:
    """The game in a `.gmn` file. A game that ended on the board has its result even without the tag."""
    text = split_record(data)
    rules, start = read_header(text)
    tags = {name: tag.value for name, tag in text.tags.items() if name not in ("Variant", "Start", "Result")}
    if text.last_cube or any(typed.cube for typed in text.turns):
        tags.setdefault("Cube", "1")
    position, stakes, last_cube = start, first_stakes(rules, tags), text.last_cube
    turns: list[RecordedTurn] = []
    for typed in text.turns:
        cube = _read_cube(rules, position, stakes, len(turns) + 1, typed.cube)
        with at_line(typed.line):
            turn = _read_turn(rules, position, typed, cube, last=typed is text.turns[-1] and not last_cube)
        if turn:
            turns.append(turn)
            position, stakes = turn.play.result, after_cube(rules, position, stakes, cube)
        else:
            last_cube = typed.cube
    cube = _read_cube(rules, position, stakes, len(turns) + 1, last_cube)
    stakes = after_cube(rules, position, stakes, cube)
    result = Outcome(rules.team_of(rules.mover(position)), 1, "drop") if cube == DROPPED else rules.outcome(position)
    result = result and stakes.multiplied(result)
    if (tag := text.tags.get("Result")) and tag.value.strip() not in _UNDECIDED:
        with at_line(tag.line):
            result = _read_result(rules, position, stakes, result, tag.value)
    return Record(rules, start, tuple(turns), result, tags, tuple(text.comments), cube)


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


def _read_cube(rules: Rules[Any], position: Any, stakes: Stakes, turn: int, lines: list[CubeText]) -> tuple[str, ...]:
    words: tuple[str, ...] = ()
    for line, typed_seat, word in lines:
        words += (word,)
        with at_line(line):
            if rules.outcome(position):
                raise GameOverError(say("The game is already over, but another turn follows."))
            if words not in (TAKEN[:1], TAKEN, DROPPED):
                raise IllegalPlayError(say("A turn has at most one double, and then one take or drop (M4)."))
            seat = decider(rules, position, word)
            if typed_seat not in (None, seat, seat[0]):
                raise IllegalPlayError(say("This cube decision is {seat}'s (M6).", seat=named(seat)))
            if stakes.cube is None:
                raise IllegalPlayError(say("This game is played without the cube."))
            if word == "double" and not stakes.may_double(rules.team_of(seat), turn):
                raise IllegalPlayError(say("{seat} may not double here (M3 to M5).", seat=named(seat)))
    return words


def _read_turn(
    rules: Rules[Any], position: Any, typed: TurnText, cube: tuple[str, ...], last: bool
) -> RecordedTurn | None:
    if rules.outcome(position) or cube == DROPPED:
        raise GameOverError(say("The game is already over, but another turn follows."))
    if cube == TAKEN[:1]:
        raise IllegalPlayError(say("The double before this roll has not been taken or dropped (M4)."))
    roll = rules.roll(position, typed.dice)
    if last and typed.turn.play in ("", "-") and roll.can_move():
        # The game was saved with the dice on the table.
        return None
    return RecordedTurn(typed.dice, read_turn(roll, typed.turn), tuple(typed.comments), cube)


def _read_result(rules: Rules[Any], position: Any, stakes: Stakes, reached: Outcome | None, text: str) -> Outcome:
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
    if reached:
        possible = reached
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
        points = rules.forfeit_points(position, rules.other_team(stated.winner))
        possible = stakes.multiplied(Outcome(stated.winner, points, stated.reason))
    if stated != possible:
        right = f"{possible.winner or 'none'} {possible.points} {possible.reason}"
        raise NotationError(
            say("The result is {text}, but by the rules it is {right}.", text=quoted(text), right=quoted(right))
        )
    return stated
