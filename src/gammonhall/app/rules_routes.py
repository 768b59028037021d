"""The rules for pages that have no table: lessons, diagrams and the analysis board."""

from fastapi import APIRouter, Response
from fastapi.concurrency import run_in_threadpool

from gammonhall.rules import VARIANTS, parse_dice
from gammonhall.rules.description import Description, describe
from gammonhall.rules.graph import step_graph
from gammonhall.runtime import rate_limits
from gammonhall.web.http.callers import Address, TheCore
from gammonhall.web.http.parameters import NamedRules, Text
from gammonhall.web.http.payloads import answer

router = APIRouter(prefix="/api/rules", tags=["rules"])


@router.get("", response_model=list[Description])
async def games() -> Response:
    """Each game's seats, board, numbering and use of the dice."""
    return answer([describe(rules) for rules in VARIANTS.values()])


@router.get("/{variant_name}/steps")
async def steps(rules: NamedRules, position: Text, dice: Text, core: TheCore, address: Address) -> Response:
    """The step graph of a roll."""
    core.rates.count(rate_limits.STEP_GRAPHS, address)
    roll = rules.roll(rules.parse(position), parse_dice(dice))
    return await run_in_threadpool(lambda: answer(step_graph(roll)))


@router.get("/{variant_name}/position")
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
