"""Each game's rules page, its lessons and its strategy page."""

from babel.numbers import format_decimal
from fastapi import APIRouter, Request, Response

from gammonhall.app.strategy.model import study_of
from gammonhall.errors import NotFoundError
from gammonhall.i18n.words import say
from gammonhall.rules import DEFAULT, VARIANTS
from gammonhall.web.http.language import language
from gammonhall.web.http.parameters import NamedRules
from gammonhall.web.rendering.render import render

router = APIRouter(include_in_schema=False)


@router.get("/rules")
async def first_rules_page(request: Request) -> Response:
    return await rules_page(request, DEFAULT)


@router.get("/rules/{variant_name}")
async def rules_page(request: Request, rules: NamedRules) -> Response:
    return render(request, "learn/rules.html", rules=rules, study=study_of(rules.name))


@router.get("/learn")
async def first_lesson(request: Request) -> Response:
    return await lesson(request, DEFAULT)


@router.get("/learn/{variant_name}")
async def lesson(request: Request, rules: NamedRules) -> Response:
    if not rules.has_lesson:
        raise NotFoundError(say("{game} has no lesson.", game=rules.title))
    return render(request, "learn/lesson.html", rules=rules, cube=False, study=study_of(rules.name))


@router.get("/learn/{variant_name}/cube")
async def cube_lesson(request: Request, rules: NamedRules) -> Response:
    if not (rules.has_lesson and rules.has_cube):
        raise NotFoundError(say("{game} has no lesson on the doubling cube.", game=rules.title))
    return render(request, "learn/cube_lesson.html", rules=rules, cube=True)


@router.get("/strategy")
async def first_strategy_page(request: Request) -> Response:
    return await strategy_page(request, DEFAULT)


@router.get("/strategy/{variant_name}")
async def strategy_page(request: Request, rules: NamedRules) -> Response:
    if (study := study_of(rules.name)) is None:
        raise NotFoundError(say("{game} has no strategy page.", game=rules.title))
    studied = [game for game in VARIANTS.values() if study_of(game.name)]
    return render(request, "learn/strategy.html", rules=rules, study=study, studied=studied, points=_points)


def _points(equity: float, *, signed: bool = False) -> str:
    size = format_decimal(abs(equity), "0.000", language.get())
    return ("−" if equity < 0 else "+") + size if signed and round(equity, 3) else size
