"""The rules for pages that have no table: lessons, diagrams and the analysis board."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Response

from gammonhall.rules import NotationError, Rules, parse_dice, variant
from gammonhall.rules.graph import step_graph
from gammonhall.service.errors import NotFoundError
from gammonhall.web.payloads import answer

router = APIRouter(prefix="/api/rules/{variant_name}", tags=["rules"])


async def named_rules(variant_name: str) -> Rules[Any]:
    try:
        return variant(variant_name)
    except NotationError as error:
        raise NotFoundError(str(error)) from None


NamedRules = Annotated[Rules[Any], Depends(named_rules)]
Text = Annotated[str, Query(max_length=300)]


@router.get("/steps")
def steps(rules: NamedRules, position: Text, dice: Text) -> Response:
    """The step graph of a roll."""
    return answer(step_graph(rules.roll(rules.parse(position), parse_dice(dice))))


@router.get("/position")
async def position(rules: NamedRules, text: Text) -> Response:
    """A position in standard form, with what the rules say of it."""
    parsed = rules.parse(text)
    return answer(
        {
            "position": str(parsed),
            "roller": rules.roller(parsed),
            "to_move": rules.mover(parsed),
            "pips": rules.pips(parsed),
            "notice": rules.notice(parsed),
            "result": rules.outcome(parsed),
        }
    )
