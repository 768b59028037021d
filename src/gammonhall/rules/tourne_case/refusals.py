"""Why a Tourne-Case step is refused. Each refusal is made once."""

from functools import cache

from gammonhall.i18n.words import say
from gammonhall.rules.model import Refusal
from gammonhall.rules.tourne_case.position import HOME

BAR_FIRST = Refusal(
    None,
    say("A checker on the bar must enter before anything else moves (C9)."),
    say("the checker on the bar must enter first (C9)"),
)


@cache
def inexact(point: int) -> Refusal:
    reason = say("Home needs the exact count: {needed} from point {point} (C5).", needed=HOME - point, point=point)
    return Refusal(str(HOME), reason, say("home needs the exact count (C5)"))


@cache
def taken(target: int) -> Refusal:
    reason = say("Point {target} is taken: only home holds more than one checker (C5).", target=target)
    return Refusal(str(target), reason, say("a point holds only one checker (C5)"))


@cache
def passing(target: int, ahead: int) -> Refusal:
    reason = say("A checker never passes another of its own, here the one on {ahead} (C6).", ahead=ahead)
    return Refusal(str(target), reason, say("a checker never passes one of its own (C6)"))
