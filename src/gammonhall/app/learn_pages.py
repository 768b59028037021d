"""Each game's rules page and its lessons."""

from fastapi import APIRouter, Request, Response

from gammonhall.errors import NotFoundError
from gammonhall.i18n.words import say
from gammonhall.rules import DEFAULT
from gammonhall.web.http.parameters import NamedRules
from gammonhall.web.rendering.render import render

router = APIRouter(include_in_schema=False)


@router.get("/rules")
async def first_rules_page(request: Request) -> Response:
    return await rules_page(request, DEFAULT)


@router.get("/rules/{variant_name}")
async def rules_page(request: Request, rules: NamedRules) -> Response:
    return render(request, "learn/rules.html", rules=rules)


@router.get("/learn")
async def first_lesson(request: Request) -> Response:
    return await lesson(request, DEFAULT)


@router.get("/learn/{variant_name}")
async def lesson(request: Request, rules: NamedRules) -> Response:
    if not rules.has_lesson:
        raise NotFoundError(say("{game} has no lesson.", game=rules.title))
    return render(request, "learn/lesson.html", rules=rules, cube=False)


@router.get("/learn/{variant_name}/cube")
async def cube_lesson(request: Request, rules: NamedRules) -> Response:
    if not (rules.has_lesson and rules.has_cube):
        raise NotFoundError(say("{game} has no lesson on the doubling cube.", game=rules.title))
    return render(request, "learn/cube_lesson.html", rules=rules, cube=True)
