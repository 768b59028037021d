"""Each game's rules page and its lesson."""

from fastapi import APIRouter, Request, Response

from gammonhall.errors import NotFoundError
from gammonhall.i18n.words import say
from gammonhall.rules import VARIANTS
from gammonhall.web.rendering.render import render

router = APIRouter(include_in_schema=False)

# Games that differ in a rule or two share their texts.
_FAMILIES = {"team-gammon": "team-gammon", "tourne-case": "tourne-case", "tourne-case-1699": "tourne-case"}


@router.get("/rules/{variant}")
async def rules(request: Request, variant: str) -> Response:
    return _page(request, "learn/rules.html", variant)


@router.get("/learn/{variant}")
async def lesson(request: Request, variant: str) -> Response:
    return _page(request, "learn/lesson.html", variant)


def _page(request: Request, template: str, variant: str) -> Response:
    if variant not in _FAMILIES:
        raise NotFoundError(say("There is no such game. The games are {games}.", games=", ".join(_FAMILIES)))
    return render(request, template, rules=VARIANTS[variant], family=_FAMILIES[variant])
