"""Why a Team Gammon step is refused. A roll's step graph meets each of them many times, so each is made once."""

from functools import cache

from gammonhall.i18n.words import named, say
from gammonhall.rules.model import Refusal
from gammonhall.rules.team_gammon.position import SEATS, STARTS

OFF = "off"


@cache
def blocked(point: int) -> Refusal:
    return Refusal(str(point), say("Point {point} is blocked by two or more enemy checkers (G7).", point=point))


@cache
def pinned(point: int) -> Refusal:
    reason = say("The checker on {point} is pinned until every checker on top of it has left (G9).", point=point)
    return Refusal(None, reason)


@cache
def held(point: int) -> Refusal:
    reason = say("A team cannot land on {point} while one of its checkers is pinned there (G9).", point=point)
    return Refusal(str(point), reason)


@cache
def sheltered(seat: int) -> Refusal:
    name, point = named(SEATS[seat]), STARTS[seat]
    reason = say("{seat}'s lone checker is on its own start, so it blocks point {point} (G10).", seat=name, point=point)
    return Refusal(str(point), reason)


@cache
def not_home(seat: int, last: int) -> Refusal:
    reason = say(
        "{seat} cannot bear off until its checker on {last} is home (G11).", seat=named(SEATS[seat]), last=last
    )
    return Refusal(OFF, reason)


@cache
def not_farthest(last: int, is_pinned: bool) -> Refusal:
    reason = (
        say("A higher die bears off only the farthest checker, which is the pinned one on {last} (G12).", last=last)
        if is_pinned
        else say("A higher die bears off only the farthest checker, which is the one on {last} (G12).", last=last)
    )
    return Refusal(OFF, reason)
