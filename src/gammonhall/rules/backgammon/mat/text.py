"""A `.mat` file split into its tags, its games and the entries of their two columns. No rule is applied here."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from gammonhall.i18n.words import say
from gammonhall.rules.errors import NotationError, quoted
from gammonhall.rules.records.file_format import MAX_GAMES
from gammonhall.rules.records.lines import at_line, check_length, printable
from gammonhall.rules.stakes import MAX_MATCH
from gammonhall.rules.typed_text import INVISIBLE

LEFT, RIGHT = 0, 1
OPENING = "-b----E-C---eE---c-e----B-/0"
"""As a `; Set Pos=` line gives it."""
RIGHT_COLUMN = 15
"""An entry that starts this far in from its game's heading is the right player's. Widths differ, even within a file."""

_WORDS = {"accept": "take", "passe": "drop", "reject": "drop", "lose": "resign", "losse": "resign"}

_INVISIBLE = dict.fromkeys(map(ord, INVISIBLE))
_QUOTE_MARKS = re.compile(r"(?: ?>)*+")
_RULING = re.compile(r"[-=_*~`]{3,}\w*")
_TAG = re.compile(r'[;#]\s*+\[([^"\]]++)"(.*)"\s*+\]')
_LENGTH = re.compile(r"([0-9]{1,9})[\s-]*+points?\s++match\b.*", re.IGNORECASE)
_HEADING = re.compile(r"game\s++[0-9]{1,9}[\s.:]*+(?:\(.*\))?", re.IGNORECASE)
_SCORE = re.compile(r":\s*+([0-9]{1,6})(?!\S)")
_REMARK = re.compile(r"\{[^{}]*+\}|;.*|^\s*+#.*|(?<=[^:\s])\s++(?i:cannot move)")
"""And `Cannot Move` with no roll before it."""
_ROW_NUMBER = re.compile(r"\s*+[0-9]{1,4}[.)]")
_ENTRY = re.compile(
    r"(?P<dice>[0-9]-?[0-9]) ?:"
    r"|\b(?P<word>double|take|accept|drop|passe|reject|beaver|raccoon|resign|win|loss?e)s?\b",
    re.IGNORECASE,
)


class Entry(NamedTuple):
    line: int
    side: int | None
    """The column, where the layout tells."""
    word: str
    """`roll`, `win`, `resign` or a cube decision."""
    dice: str
    rest: str


@dataclass(slots=True)
class GameText:
    line: int
    names: tuple[str, ...] = ()
    score: tuple[int, ...] = ()
    score_line: int = 0
    entries: list[Entry] = field(default_factory=list)


@dataclass(slots=True)
class MatchText:
    length: int | None = None
    tags: dict[str, tuple[int, str]] = field(default_factory=dict)
    """By name in lower case: the line and the value."""
    games: list[GameText] = field(default_factory=list)

    def tag(self, name: str) -> str:
        return self.tags.get(name, (0, ""))[1]


def recognises(text: str) -> bool:
    return any(_LENGTH.fullmatch(line.strip()) or _HEADING.fullmatch(line.strip()) for _, line in _lines(text))


def split_match(text: str) -> MatchText:
    match = MatchText()
    sections: list[list[tuple[int, str]]] = []
    for number, line in _lines(text):
        with at_line(number):
            check_length(line)
            if _HEADING.fullmatch(line.strip()):
                _check_room(match, len(sections))
                sections.append([(number, line)])
            elif not _add_to_header(match, number, line.strip()) and sections:
                sections[-1].append((number, line))
    if not sections:
        raise NotationError(say("The file has no game: each one begins with a line such as Game 1."))
    match.games = [_game(section) for section in sections]
    return match


def _lines(text: str) -> list[tuple[int, str]]:
    # Some transfers leave two carriage returns before each line feed.
    lines = re.sub(r"\r\r\n", "\n", text).translate(_INVISIBLE).splitlines()
    unquoted = (printable(_QUOTE_MARKS.sub("", line, 1).expandtabs()).rstrip() for line in lines)
    return [(number, line) for number, line in enumerate(unquoted, 1) if line and not _RULING.fullmatch(line.strip())]


def _check_room(match: MatchText, games: int) -> None:
    if match.length is None:
        raise NotationError(say("A line such as 7 point match must come before the games; money play has 0 points."))
    if games == MAX_GAMES:
        raise NotationError(say("A file has at most {most} games.", most=MAX_GAMES))


def _add_to_header(match: MatchText, number: int, line: str) -> bool:
    if tag := _TAG.fullmatch(line):
        match.tags.setdefault(tag[1].strip().lower(), (number, tag[2].strip()))
    elif (length := _LENGTH.fullmatch(line)) and len(_SCORE.findall(line)) < 2:
        if match.length not in (None, int(length[1])):
            raise NotationError(say("Another match begins here, but a file holds one."))
        match.length = int(length[1])
        if match.length > MAX_MATCH:
            raise NotationError(say("A match has at most {most} points (M1).", most=MAX_MATCH))
    else:
        return False
    return True


def _game(section: list[tuple[int, str]]) -> GameText:
    (first, heading), *rows = section
    game, margin = GameText(first), _indent(heading)
    for at, (number, line) in enumerate(rows):
        if line.lstrip().startswith(";"):
            continue
        _add_players(game, number, line)
        if game.score:
            del rows[at]
        break
    # Pasting may have taken the spaces from the start of each line, or all that stood in a row.
    indented, spaced = any(_indent(line) for _, line in section), any("  " in line.strip() for _, line in section)
    for number, line in rows:
        with at_line(number):
            _add_row(game, number, line, margin, spaced if _ROW_NUMBER.match(line) else indented and spaced)
    _place_opening_roll(game.entries)
    return game


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _add_players(game: GameText, number: int, line: str) -> None:
    """`Ada : 0   Ben Lee: 2`. A name may itself have a colon and a number in it, but no wide gap after them."""
    scores = list(_SCORE.finditer(line))
    if len(scores) > 1 and (scores[-1].end() == len(line) or not _ROW_NUMBER.match(line)):
        *others, right = scores
        left = max(others, key=lambda score: _indent(line[score.end() :]))
        game.names = tuple(" ".join(name.split()) for name in (line[: left.start()], line[left.end() : right.start()]))
        game.score, game.score_line = (int(left[1]), int(right[1])), number


def _add_row(game: GameText, number: int, line: str, margin: int, aligned: bool) -> None:
    if line.lstrip().startswith("; Set Pos=") and OPENING not in line:
        raise NotationError(say("A position is set up here, but a match is read only from the opening position."))
    line = _REMARK.sub(lambda remark: " " * len(remark[0]), line)
    numbered = _ROW_NUMBER.match(line)
    start = numbered.end() if numbered else 0
    found = list(_ENTRY.finditer(line, start))
    before = line[start : found[0].start() if found else None].strip()
    named = game.names.index(before) if found and before in game.names and len(set(game.names)) > 1 else None
    if before and named is None:
        if not numbered and any(entry.word == "win" for entry in game.entries):
            return
        raise NotationError(
            say(
                "{line} is not part of a game: write a roll and its play as 31: 8/5 6/5, or start a comment with a "
                "semicolon.",
                line=quoted(before),
            )
        )
    for at, entry in enumerate(found):
        if named is not None and not at:
            side: int | None = named
        elif at and re.fullmatch(r"(?i)\S+: resigns?", line[found[at - 1].start() : entry.end()]):
            side = game.entries[-1].side
        elif len(found) > 1:
            side = min(at, RIGHT)
        else:
            side = RIGHT if entry.start() - margin >= RIGHT_COLUMN else LEFT if aligned else None
        word = (entry["word"] or "roll").lower()
        rest = line[entry.end() : found[at + 1].start() if at + 1 < len(found) else None].strip()
        game.entries.append(Entry(number, side, _WORDS.get(word, word), entry["dice"] or "", rest))


def _place_opening_roll(entries: list[Entry]) -> None:
    """Alone above a full row, it is the right player's however it is spaced."""
    if len(entries) > 2 and entries[0].line < entries[1].line == entries[2].line and entries[1].word != "resign":
        entries[0] = entries[0]._replace(side=RIGHT)
