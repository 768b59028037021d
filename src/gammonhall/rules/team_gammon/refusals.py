"""The refusals that only Team Gammon has."""

from functools import cache

from gammonhall.i18n.words import named, say
from gammonhall.rules.gammon.refusals import not_farthest
from gammonhall.rules.gammon.stacks import OFF
from gammonhall.rules.model import Refusal
from gammonhall.rules.team_gammon.position import SEATS, STARTS


@cache
def held(point: int) -> Refusal:
    reason = say("A team cannot land on {point} while one of its checkers is pinned there (G9).", point=point)
    return Refusal(str(point), reason, say("a team cannot land where it is pinned (G9)"))


@cache
def sheltered(seat: int) -> Refusal:
    name, point = named(SEATS[seat]), STARTS[seat]
    reason = say("{seat}'s lone checker is on its own start, so it blocks point {point} (G10).", seat=name, point=point)
    return Refusal(str(point), reason, say("a lone checker blocks its own start (G10)"))


@cache
def pinned_farther(last: int) -> Refusal:
    reason = say(
        "A higher die bears off only the farthest checker, which is the pinned one on {last} (G12).", last=last
    )
    return Refusal(OFF, reason, not_farthest(last, "G12").rule)
