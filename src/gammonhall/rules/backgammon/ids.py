"""XGID, and GNU Backgammon's position and match IDs. White is the player whom each program draws at the bottom."""

import re
from base64 import b64decode, b64encode
from itertools import accumulate
from urllib.parse import unquote

from gammonhall.i18n.words import say
from gammonhall.rules.dice import FACES, Dice
from gammonhall.rules.errors import NotationError, quoted
from gammonhall.rules.gammon.position import CHECKERS, SEATS, Position, opposite
from gammonhall.rules.gammon.stacks import BAR
from gammonhall.rules.notations import Notation, Situation
from gammonhall.rules.stakes import Cube, Stakes

_PLACES = range(1, BAR + 1)


def _situation(
    position: Position, dice: list[int], cube: Cube, match_to: int, score: list[int], crawford: bool, house_rules: bool
) -> Situation[Position]:
    """A double that waits for its answer is read as the moment before it, whose analysis includes the answer."""
    if any(dice) and not set(dice) <= set(FACES):
        raise NotationError(say("That ID has a die that is not from 1 to 6."))
    notice = None
    if match_to:
        # Both programs may flag a game in which each side needs one point.
        rests = crawford and score != [match_to - 1] * 2
        stakes = Stakes(match_to, dict(zip(SEATS, score, strict=True)), cube, rests)
    else:
        # An automatic double leaves the cube in the middle, and changes nothing but the scale.
        stakes = Stakes(cube=cube if cube.owner else Cube())
        if house_rules:
            notice = say("That ID allows the Jacoby rule or beavers. The analysis here is without them (M4).")
    return Situation(position, (max(dice), min(dice)) if any(dice) else None, stakes.checked(), notice)


def _score(stakes: Stakes) -> list[int]:
    return [stakes.score.get(seat, 0) for seat in SEATS]


class Xgid(Notation[Position]):
    """Black's bar, White's 1 to 24 and White's bar, with capitals for White, who is 1 where Black is -1."""

    name = "xgid"
    title = "XGID"
    _EXAMPLE = "XGID=-b----E-C---eE---c-e----B-:0:0:1:52:0:0:0:7:10"
    _SHAPE = re.compile(
        r"(?:^|[^-a-zA-Z])([-a-pA-P]{26}):([0-9]{1,2}):(0|-?1):(-?1):([0-9]{2}|[0DBR])"
        r":([0-9]{1,5}):([0-9]{1,5}):([0-3]):([0-9]{1,5})(?![0-9])"
    )
    _SIDES = ("1", "-1")

    def read(self, text: str) -> Situation[Position] | None:
        text = unquote(text)
        # Phones and blogs turn two or three hyphens into a dash, and mail breaks lines at them.
        mended = [text.replace("–", "--").replace("—", dash) for dash in ("--", "---")]
        found = next(filter(None, map(self._SHAPE.search, [*mended, re.sub(r"-\s+", "-", text)])), None)
        if found is None:
            if "xgid" in text.lower():
                problem = say(
                    "{text} is not a whole XGID, such as {example}.", text=quoted(text), example=self._EXAMPLE
                )
                raise NotationError(problem)
            return None
        letters, power, owner, turn, dice, white, black, flags, match_to = found.groups()
        if letters[0].isupper() or letters[BAR].islower():
            raise NotationError(say("That XGID has a checker on the other side's bar."))
        checkers = tuple(
            tuple(point for point in _PLACES if is_own(row[point]) for _ in range(ord(row[point].upper()) - 64))
            for row, is_own in ((letters, str.isupper), (letters[::-1], str.islower))
        )
        return _situation(
            Position(checkers, self._SIDES.index(turn)),
            [int(die) for die in dice if die.isdigit()],
            Cube(2 ** int(power), dict(zip(self._SIDES, SEATS, strict=True)).get(owner)),
            int(match_to),
            [int(white), int(black)],
            flags == "1",
            flags != "0",
        )

    def write(self, position: Position, dice: Dice | None, stakes: Stakes) -> str:
        letters, (white, black) = ["-"] * (BAR + 1), position.checkers
        for point in white:
            letters[point] = chr(64 + white.count(point))
        for point in black:
            letters[opposite(point)] = chr(96 + black.count(point))
        owner = stakes.cube and stakes.cube.owner
        fields = (
            "".join(letters),
            stakes.value.bit_length() - 1,
            self._SIDES[SEATS.index(owner)] if owner else 0,
            self._SIDES[position.side],
            "{}{}".format(*dice or (0, 0)),
            *_score(stakes),
            int(stakes.crawford),
            stakes.match_to or 0,
            10,  # XG's usual limit for the cube, as a power of two
        )
        return "XGID=" + ":".join(map(str, fields))


def _token(length: int) -> str:
    return rf"([A-Za-z0-9+/]{{{length}}})(?![A-Za-z0-9+/-])"


_BOARD, _MATCH = _token(14), _token(12)
_LEAD = r"""(?:^|[:=]|ID\b)[\s"'`]*"""
"""An ID stands first or after a label, in any language. Elsewhere it may be a long word."""
_BOARD_SHAPES = (rf"(?:^|[^\w+/]){_BOARD}:\S", _LEAD + _BOARD, rf"^\s*\S{{12}}[\s,;]+{_BOARD}")
_MATCH_BITS = {
    "power": 4,
    "owner": 2,
    "roller": 1,
    "crawford": 1,
    "state": 3,
    "decider": 1,
    "offer": 3,
    "die": 3,
    "other_die": 3,
    "match_to": 15,
    "black": 15,
    "white": 15,
    "no_jacoby": 1,
}
_MATCH_PLACES = list(zip(_MATCH_BITS.items(), accumulate(_MATCH_BITS.values(), initial=0), strict=False))


def _decoded(token: str) -> int:
    return int.from_bytes(b64decode(token + "=="), "little")


def _encoded(bits: int, size: int) -> str:
    return b64encode(bits.to_bytes(size, "little")).decode().rstrip("=")


class GnuIds(Notation[Position]):
    """Two series of bits, the lowest first, in Base64. White is player 1.

    The position is a 1 for each checker and a 0 after each place, first for the side that is not on roll.
    """

    name = "gnubg"
    title = "GNU Backgammon"
    _OWNERS = (*SEATS[::-1], None, None)

    def read(self, text: str) -> Situation[Position] | None:
        text = unquote(text)
        board = next(filter(None, (re.search(shape, text) for shape in _BOARD_SHAPES)), None)
        if board is None:
            if re.search(rf"(?i:(position|match|gnu\w*) ?id\b)|^\s*(\S*:)?{_MATCH}\s*$", text):
                raise NotationError(say("GNU Backgammon's position ID, of 14 characters, is missing or incomplete."))
            return None
        token = board[1]
        waiting, rolling = self._checkers(token)
        match = re.search(_LEAD + _MATCH, text.replace(token, ":").replace(",", " ").replace(";", " "))
        if match is None:
            if re.search(rf"(?i)match ?id\b|{re.escape(token)}:\S", text):
                raise NotationError(say("GNU Backgammon's match ID, of 12 characters, is incomplete."))
            return Situation(Position((rolling, waiting), 0))
        told = {name: _decoded(match[1]) >> place & (1 << size) - 1 for (name, size), place in _MATCH_PLACES}
        return _situation(
            Position((rolling, waiting), 0) if told["roller"] else Position((waiting, rolling), 1),
            [told["die"], told["other_die"]],
            Cube(2 ** told["power"], self._OWNERS[told["owner"]]),
            told["match_to"],
            [told[seat] for seat in SEATS],
            bool(told["crawford"]),
            not told["no_jacoby"],
        )

    def _checkers(self, token: str) -> list[tuple[int, ...]]:
        counts = [len(run) for run in f"{_decoded(token):080b}"[::-1].split("0")]
        sides = [counts[:BAR], counts[BAR : 2 * BAR]]
        if any(counts[2 * BAR :]) or max(map(sum, sides)) > CHECKERS:
            raise NotationError(say("{text} is not a position ID of GNU Backgammon.", text=quoted(token)))
        return [tuple(point for point, count in enumerate(side, 1) for _ in range(count)) for side in sides]

    def write(self, position: Position, dice: Dice | None, stakes: Stakes) -> str:
        sides = (position.checkers[1 - position.side], position.checkers[position.side])
        board = "".join("1" * side.count(point) + "0" for side in sides for point in _PLACES)
        owner = stakes.cube and stakes.cube.owner
        told = {
            "power": stakes.value.bit_length() - 1,
            "owner": self._OWNERS.index(owner) if owner else 3,
            **dict.fromkeys(("roller", "decider"), 1 - position.side),
            **dict.fromkeys(("state", "no_jacoby"), 1),
            "crawford": int(stakes.crawford),
            **dict(zip(("die", "other_die"), dice or (), strict=False)),
            "match_to": stakes.match_to or 0,
            **dict(zip(SEATS, _score(stakes), strict=True)),
        }
        match = sum(told.get(name, 0) << place for (name, _), place in _MATCH_PLACES)
        return f"{_encoded(int(board[::-1], 2), 10)}:{_encoded(match, 9)}"
