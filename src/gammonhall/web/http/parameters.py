"""Parameters that many routes take."""

from typing import Annotated, Any

from fastapi import Depends, Query

from gammonhall.errors import NotFoundError
from gammonhall.rules import VARIANTS, NotationError, Rules, variant
from gammonhall.rules.lineup import Lineup, lineup_of, lineups
from gammonhall.store.paging import CURSOR


async def named_rules(variant_name: str) -> Rules[Any]:
    try:
        return variant(variant_name)
    except NotationError as error:
        raise NotFoundError(str(error)) from None


async def named_lineup(variant_name: str) -> Lineup:
    """A game, or its doubles."""
    return lineups(VARIANTS.values()).get(variant_name) or lineup_of(await named_rules(variant_name), False)


NamedLineup = Annotated[Lineup, Depends(named_lineup)]
NamedRules = Annotated[Rules[Any], Depends(named_rules)]
Text = Annotated[str, Query(max_length=300)]
After = Annotated[str | None, Query(pattern=CURSOR, description="The `next` of the page before.")]
