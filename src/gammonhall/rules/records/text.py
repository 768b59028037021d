"""A record's text as people save, paste and type it, split into tags, turns and comments. No rule is applied here."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from gammonhall.i18n.words import say
from gammonhall.rules import DEFAULT, VARIANTS, Rules, variant
from gammonhall.rules.dice import Dice, parse_dice
from gammonhall.rules.errors import NotationError, RulesError, quoted
from gammonhall.rules.lineup import lineups
from gammonhall.rules.records.lines import MAX_PIECE, at_line, check_length, decoded, printable
from gammonhall.rules.typed_text import INVISIBLE, Turn, plain, split_turn

MAX_TURNS = 2000

_NAMES = (
    *("Variant", "Start", "Result", "Date", "Table", "SetUp", "Opening", "Clock", "Takebacks"),
    *("MatchTo", "Score", "Cube", "Crawford", "Doubles", "PlayedOut", "AutoPlayed", "Imported", "Jacoby"),
    *("DiceHashes", "DiceContributions", "DiceSecrets"),
)
_QUOTES = "\"'“”„‘’«»"

_MARGIN = re.compile(rf"[\s>{INVISIBLE}]*+")
_RULING = re.compile(r"[-=_*~`]{3,}\w*")
_DICE = r"\d[-,]?\d"
_CUBE_WORD = r"(?i:(?:double|take|drop|beaver|raccoon)s?)\b"
_NUMBERED = rf"(?<![^\s\]}}])\d{{1,5}}[.)]\s*+(?:[^\W\d]++:?\s*+(?:{_DICE}(?![\w/])|{_CUBE_WORD})|{_DICE}\s*+:)"
_CUBE_LINE = re.compile(r"(?:[0-9]{1,5}[.)] ?)?(?:([a-z]+):? )?(double|take|drop|beaver|raccoon)s?[.!?]*")
_PIECE = re.compile(
    rf"""
      \[\s*+(?P<name>\w[\w-]*+)\s*+"(?P<value>(?:[^"\\]|\\.)*+)"\s*+\]
    | \[(?P<bracket>(?:[^\[\]\n]|\[[^\[\]\n]*+\])*+)\]
    | \{{(?P<braced>[^{{}}]*+)\}}
    | (?:;|^\#)(?P<comment>.*)
    | (?:{_NUMBERED}|[\[{{]++|\S)(?:(?!{_NUMBERED})[^\[{{;\n])*+
    """,
    re.VERBOSE | re.MULTILINE,
)
_NEXT_TURN = re.compile(_NUMBERED)
_LOOSE_TAG = re.compile(rf"\s*+(\w[\w-]*+)\s*+(?:([:=])|(?=([{_QUOTES}]))|)(.*)")
_QUOTED_NAME = re.compile(rf"\[\s*+(\w++)\s*+[{_QUOTES}]")
_MORE_STEPS = re.compile(r"(?:\w*+\*?[/-]\w|\(\d\))[^:]*")


class Tag(NamedTuple):
    line: int
    value: str


class CubeText(NamedTuple):
    line: int
    seat: str | None
    word: str


@dataclass(slots=True)
class TurnText:
    line: int
    dice: Dice
    turn: Turn
    cube: list[CubeText]
    comments: list[str] = field(default_factory=list)


@dataclass(slots=True)
class RecordText:
    tags: dict[str, Tag] = field(default_factory=dict)
    turns: list[TurnText] = field(default_factory=list)
    last_cube: list[CubeText] = field(default_factory=list)
    """The decisions since the last turn."""
    comments: list[str] = field(default_factory=list)


def game_named(text: str) -> Rules[Any]:
    """By its name, or by its title in any letter case."""
    return variant("-".join(re.findall(r"[^\W_]+", text.lower())) or text)


def split_record(data: bytes | str) -> RecordText:
    lines = decoded(data).splitlines()
    text = "\n".join(_MARGIN.sub("", line, 1).strip().strip(INVISIBLE) for line in lines)
    splitter = _Splitter(text)
    for line, piece in _pieces(text):
        with at_line(line):
            splitter.add(line, piece)
    return splitter.record


def _pieces(text: str) -> Iterator[tuple[int, re.Match[str]]]:
    """Each tag, turn and comment with its line. Pasting may have joined lines, or broken them anywhere."""
    line, start, end, on_this_line = 1, 0, 0, 0
    while piece := _PIECE.search(text, end):
        if breaks := text.count("\n", start, piece.start()):
            line, on_this_line = line + breaks, 0
        # Where lines have been joined, a comment that ran to the end would swallow the rest of the game.
        if piece["comment"] and on_this_line > 1 and (turn := _NEXT_TURN.search(text, *piece.span())):
            piece = _PIECE.match(text, piece.start(), turn.start()) or piece
        (start, end), on_this_line = piece.span(), on_this_line + 1
        yield line, piece


class _Splitter:
    def __init__(self, text: str) -> None:
        self.record = RecordText()
        seats = (seat.title() for lineup in lineups(VARIANTS.values()).values() for seat in lineup.seats)
        self._spellings = {name.lower(): name for name in (*_NAMES, *seats)}
        self._quoted_names = {name.lower() for name in _QUOTED_NAME.findall(text)}
        self._last_tag_line = 0

    @property
    def _begun(self) -> bool:
        return "Variant" in self.record.tags or "Start" in self.record.tags

    def add(self, line: int, piece: re.Match[str]) -> None:
        text = piece[0].strip()
        check_length(text)
        if piece["name"]:
            self._add_tag(line, piece["name"], piece["value"])
        elif piece["bracket"] is not None:
            self._add_bracket(line, piece["bracket"])
        elif piece.lastgroup:
            self._add_comment(piece[piece.lastgroup])
        elif not _RULING.fullmatch(text):
            self._add_text(line, text)

    def _add_comment(self, text: str) -> None:
        record = self.record
        (record.turns[-1].comments if record.turns else record.comments).append(printable(text.strip()))

    def _add_bracket(self, line: int, text: str) -> None:
        """A tag without its straight quotes, or a title: `[Silver Ada]` and `[Silver cup]` differ only by company."""
        if loose := _LOOSE_TAG.fullmatch(text):
            name, value = loose[1], loose[4].strip()
            known = name.lower() in self._spellings and name.lower() not in self._quoted_names
            if loose[2] or loose[3] or known or (value and self._begun and line != self._last_tag_line):
                in_quotes = len(value) > 1 and {value[0], value[-1]} <= set(_QUOTES)
                return self._add_tag(line, name, value[1:-1] if in_quotes else value)
        return self._add_comment(text)

    def _add_tag(self, line: int, typed: str, value: str) -> None:
        name = self._spellings.setdefault(typed.lower(), typed)
        tag = Tag(line, printable(re.sub(r'\\(["\\])', r"\1", value)))
        self._last_tag_line = line
        earlier = self.record.tags.setdefault(name, tag)
        if earlier is not tag and self.record.turns:
            raise NotationError(
                say("The tag {name} comes again after the turns: a record holds one game.", name=quoted(name))
            )
        if earlier.value != tag.value:
            raise NotationError(
                say(
                    "The tag {name} has another value on line {line}: keep one of them.",
                    name=quoted(name),
                    line=earlier.line,
                )
            )

    def _add_text(self, line: int, text: str) -> None:
        turn, turns = split_turn(text), self.record.turns
        if not self._begun:
            if turn and turn.number and turn.seat and "/" in turn.play:
                raise NotationError(
                    say('The tags must come before the turns, starting with [Variant "…"] and [Start "…"].')
                )
            self._add_comment(text)
        elif text.startswith("["):
            raise NotationError(say('{line} is not a tag: write it as [Name "value"].', line=quoted(text)))
        elif cube := _CUBE_LINE.fullmatch(plain(text)):
            self.record.last_cube.append(CubeText(line, cube[1], cube[2]))
        elif line == self._last_tag_line and not turns and not (turn and (turn.evident or turn.number)):
            self._add_comment(text)
        elif turn:
            self._add_turn(line, turn)
        elif turns and (not turns[-1].turn.play or _MORE_STEPS.fullmatch(plain(text))):
            begun = turns[-1].turn
            turns[-1].turn = begun._replace(play=f"{begun.play} {text}".strip()[:MAX_PIECE])
        else:
            raise NotationError(
                say(
                    "{line} is not a turn: write it as {example}, or start a comment with a semicolon.",
                    line=quoted(text),
                    example=_example_turn(self._game()),
                )
            )

    def _add_turn(self, line: int, turn: Turn) -> None:
        dice, expected = parse_dice(turn.dice), len(self.record.turns) + 1
        if expected > MAX_TURNS:
            raise NotationError(say("A record has at most {most} turns.", most=MAX_TURNS))
        if turn.number not in (None, expected):
            raise NotationError(
                say(
                    "This is turn {expected}, but it is numbered {number}. List every turn once, passed ones too.",
                    expected=expected,
                    number=turn.number,
                )
            )
        self.record.turns.append(TurnText(line, dice, turn, self.record.last_cube))
        self.record.last_cube = []

    def _game(self) -> Rules[Any]:
        with suppress(KeyError, RulesError):
            return game_named(self.record.tags["Variant"].value)
        return DEFAULT


def _example_turn(rules: Rules[Any]) -> str:
    example = rules.example
    letter = rules.roller(rules.parse(example.position))[0].upper()
    return f"1. {letter} {example.dice[0]}{example.dice[1]}: {example.play}"
