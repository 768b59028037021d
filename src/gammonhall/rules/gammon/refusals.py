"""Why a step is refused, with the game's number for the rule. Each is met many times in a roll, and made once."""

from functools import cache

from gammonhall.i18n.words import named, say
from gammonhall.rules.gammon.stacks import OFF
from gammonhall.rules.model import Refusal


@cache
def blocked(point: int, rule: str) -> Refusal:
    reason = say("Point {point} is blocked by two or more enemy checkers ({rule}).", point=point, rule=rule)
    return Refusal(str(point), reason, say("two enemy checkers block a point ({rule})", rule=rule))


@cache
def pinned(point: int, rule: str) -> Refusal:
    reason = say(
        "The checker on {point} is pinned until every checker on top of it has left ({rule}).", point=point, rule=rule
    )
    return Refusal(None, reason, say("a pinned checker cannot move ({rule})", rule=rule))


@cache
def not_home(seat: str, last: int, rule: str) -> Refusal:
    reason = say(
        "{seat} cannot bear off until its checker on {last} is home ({rule}).", seat=named(seat), last=last, rule=rule
    )
    return Refusal(OFF, reason, say("bearing off needs every checker home ({rule})", rule=rule))


@cache
def not_farthest(last: int, rule: str) -> Refusal:
    reason = say(
        "A higher die bears off only the farthest checker, which is the one on {last} ({rule}).", last=last, rule=rule
    )
    return Refusal(OFF, reason, say("a higher die bears off only the farthest checker ({rule})", rule=rule))
