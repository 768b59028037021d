"""A record's text as people save and type it, split into tags, turns and comments. No rule is applied here."""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from gammonhall.i18n.words import say
from gammonhall.rules import VARIANTS
from gammonhall.rules.dice import Dice, parse_dice
from gammonhall.rules.errors import NotationError, RulesError, quoted

MAX_BYTES = 256 * 1024
MAX_TURNS = 2000
MAX_LINE = 2000

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_INVISIBLE = "\ufeff\u200b\u2060\x00\x1a"
_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—−", "-") | {"’": "'"} | dict.fromkeys(_INVISIBLE))

_NAMES = (
    *("Variant", "Start", "Result", "Date", "Table", "SetUp", "Clock", "Takebacks"),
    *("DiceHashes", "DiceContributions", "DiceSecrets"),
    *(seat.title() for rules in VARIANTS.values() for seat in rules.seats),
)
_SPELLING = {name.lower(): name for name in _NAMES}

_TAG = re.compile(r'\[\s*+(\w[\w-]*+)\s*+"((?:[^"\\]|\\.)*+)"\s*+\]\s*+')
_LOOSE_TAG = re.compile(r"\[\s*+(\w[\w-]*+)\s*+[:=]?(.*)\]")
_QUOTES = "\"'“”„‘’«»"
_DICE = r"[0-9] ?[-,]? ?[0-9]"
# A number without its dot is told from the dice by the seat, or the dice and colon, that follow it.
_NUMBER = rf"(?P<number>[0-9]{{1,5}}) ?(?:[.)]+|:(?= ?[a-z]*:? ?{_DICE}:)|(?= ?[a-z]+:? ?[0-9]| {_DICE} ?:))"
_TURN = re.compile(rf"(?:{_NUMBER})? ?(?:(?P<seat>[a-z]+)[:.]?)? ?\(?(?P<dice>{_DICE})\)?(?: ?:| |$)(?P<play>.*)")
_RULING = re.compile(r"[-=_*~`]{3,}\w*")


class Tag(NamedTuple):
    line: int
    value: str


@dataclass(slots=True)
class TurnText:
    line: int
    number: int | None
    seat: str | None
    dice: Dice
    play: str
    comments: list[str] = field(default_factory=list)


@dataclass(slots=True)
class RecordText:
    tags: dict[str, Tag] = field(default_factory=dict)
    turns: list[TurnText] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)


@contextmanager
def at_line(number: int) -> Iterator[None]:
    """Put the line's number before whatever the rules refuse."""
    try:
        yield
    except RulesError as error:
        raise type(error)(say("Line {line}: {cause}", line=number, cause=error.args[0])) from None


def split_record(data: bytes | str) -> RecordText:
    if len(data) > MAX_BYTES:
        raise NotationError(say("A record has at most {most} kB, and this is larger.", most=MAX_BYTES // 1024))
    text = unicodedata.normalize("NFC", data if isinstance(data, str) else _decoded(data))
    record = RecordText()
    spellings = dict(_SPELLING)
    for number, raw in enumerate(text.splitlines(), 1):
        with at_line(number):
            _add_line(record, spellings, number, raw.strip().strip(_INVISIBLE).strip())
    return record


def _decoded(data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding is None and max(data[::2].count(0), data[1::2].count(0)) > len(data) // 4 > 0:
        # Records are mostly ASCII, so UTF-16 shows by its zero bytes even without a mark.
        encoding = "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"
    if encoding:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            raise NotationError(
                say("The file is not text, or is damaged {encoding}: save it as UTF-8.", encoding=encoding.upper())
            ) from None
    # Line by line, since a file edited on two machines can hold both encodings.
    return "".join(map(_decoded_line, data.splitlines(keepends=True)))


def _decoded_line(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")


def _add_line(record: RecordText, spellings: dict[str, str], number: int, line: str) -> None:
    if len(line) > MAX_LINE:
        raise NotationError(say("A line has at most {most} characters.", most=MAX_LINE))
    if not line or _RULING.fullmatch(line):
        return
    if line[0] in ";#":
        (record.turns[-1].comments if record.turns else record.comments).append(_printable(line[1:].strip()))
    elif tags := _tags(line):
        for typed, value in tags:
            _add_tag(record, spellings.setdefault(typed.lower(), typed), Tag(number, _printable(value)))
    elif record.tags:
        _add_turn(record, _turn(number, line))
    elif (match := _TURN.fullmatch(_plain(line))) and match["number"] and match["seat"] and "/" in match["play"]:
        raise NotationError(say('The tags must come before the turns, starting with [Variant "…"] and [Start "…"].'))
    else:
        record.comments.append(_printable(line))


def _printable(text: str) -> str:
    """Without the characters that steer a terminal or cannot be stored."""
    return "".join(" " if unicodedata.category(letter) in ("Cc", "Cs") else letter for letter in text)


def _tags(line: str) -> list[tuple[str, str]]:
    found, at = [], 0
    while match := _TAG.match(line, at):
        found.append((match[1], match[2]))
        at = match.end()
    if line[at:] and not line[at:].startswith(";"):
        loose = _LOOSE_TAG.fullmatch(line)
        if loose is None:
            return []
        value = loose[2].strip()
        found = [(loose[1], value[1:-1] if len(value) > 1 and {value[0], value[-1]} <= set(_QUOTES) else value)]
    return [(name, re.sub(r'\\(["\\])', r"\1", value)) for name, value in found]


def _add_tag(record: RecordText, name: str, tag: Tag) -> None:
    earlier = record.tags.setdefault(name, tag)
    if earlier is tag:
        return
    if record.turns:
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


def _plain(line: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", line).translate(_DASHES).lower().split())


def _turn(number: int, line: str) -> TurnText:
    if line.startswith("["):
        raise NotationError(say('{line} is not a tag: write it as [Name "value"].', line=quoted(line)))
    text, comment = line.partition(";")[::2]
    match = _TURN.fullmatch(_plain(text))
    if match is None:
        raise NotationError(
            say(
                "{line} is not a turn: write it as 1. S 64: 24/18 24/20, or start a comment with a semicolon.",
                line=quoted(line),
            )
        )
    play = re.sub(r"[!?]|\.$", "", match["play"]).strip()
    comments = [_printable(comment.strip())] if comment.strip() else []
    counted = int(match["number"]) if match["number"] else None
    return TurnText(number, counted, match["seat"], parse_dice(match["dice"]), play, comments)


def _add_turn(record: RecordText, turn: TurnText) -> None:
    expected = len(record.turns) + 1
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
    record.turns.append(turn)
