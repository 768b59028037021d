"""Why a Team Gammon step is refused. A roll's step graph meets each of them many times, so each is made once."""

from functools import cache

from gammonhall.i18n.words import named, say
from gammonhall.rules.model import Refusal
from gammonhall.rules.team_gammon.position import SEATS, STARTS

OFF = "off"

_BLOCKED = say("two enemy checkers block a point (G7)")
_PINNED = say("a pinned checker cannot move (G9)")
_HELD = say("a team cannot land where it is pinned (G9)")
_SHELTERED = say("a lone checker blocks its own start (G10)")
_NOT_HOME = say("bearing off needs every checker home (G11)")
_NOT_FARTHEST = say("a higher die bears off only the farthest checker (G12)")


@cache
def blocked(point: int) -> Refusal:
    reason = say("Point {point} is blocked by two or more enemy checkers (G7).", point=point)
    return Refusal(str(point), reason, _BLOCKED)


@cache
def pinned(point: int) -> Refusal:
    reason = say("The checker on {point} is pinned until every checker on top of it has left (G9).", point=point)
    return Refusal(None, reason, _PINNED)


@cache
def held(point: int) -> Refusal:
    reason = say("A team cannot land on {point} while one of its checkers is pinned there (G9).", point=point)
    return Refusal(str(point), reason, _HELD)


@cache
def sheltered(seat: int) -> Refusal:
    name, point = named(SEATS[seat]), STARTS[seat]
    reason = say("{seat}'s lone checker is on its own start, so it blocks point {point} (G10).", seat=name, point=point)
    return Refusal(str(point), reason, _SHELTERED)


@cache
def not_home(seat: int, last: int) -> Refusal:
    reason = say(
        "{seat} cannot bear off until its checker on {last} is home (G11).", seat=named(SEATS[seat]), last=last
    )
    return Refusal(OFF, reason, _NOT_HOME)


@cache
def not_farthest(last: int, is_pinned: bool) -> Refusal:
    reason = (
        say("A higher die bears off only the farthest checker, which is the pinned one on {last} (G12).", last=last)
        if is_pinned
        else say("A higher die bears off only the farthest checker, which is the one on {last} (G12).", last=last)
    )
    return Refusal(OFF, reason, _NOT_FARTHEST)
