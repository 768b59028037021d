"""What a player waits for. As JSON text, equal terms are equal."""

from typing import Annotated

from pydantic import Field

from gammonhall.rules import variant
from gammonhall.rules.lineup import Lineup, lineup_of
from gammonhall.rules.stakes import MAX_MATCH
from gammonhall.table import commands as c
from gammonhall.table.view import Json


class Terms(c.Body):
    variant: str = Field(max_length=40)
    clock: c.ClockChoice | None = None
    rated: bool = False
    match_to: Annotated[int, Field(ge=1, le=MAX_MATCH)] | None = None
    cube: bool = False
    doubles: bool = False

    @property
    def lineup(self) -> Lineup:
        return lineup_of(variant(self.variant), self.doubles)


def lineup_in(text: str) -> Lineup:
    return Terms.model_validate_json(text).lineup


def terms_view(text: str) -> Json:
    terms = Terms.model_validate_json(text)
    clock = terms.clock and terms.clock.model_dump(include={"days"} if terms.clock.days else {"initial", "increment"})
    return terms.model_dump() | {"clock": clock}
