"""The site's speed targets, and the runs that show whether each is met."""

from collections.abc import Callable
from typing import NamedTuple

from gammonhall.devtools.load.report import report
from gammonhall.devtools.load.runs import Plan, Run, early_and_late, measure
from gammonhall.devtools.load.servers import Site
from gammonhall.devtools.load.visit import MOST_BYTES, first_visit

PACE = 5.0


class Target(NamedTuple):
    what: str
    figure: float | None
    most: float

    @property
    def is_met(self) -> bool:
        return self.figure is not None and self.figure <= self.most

    def __str__(self) -> str:
        figure = "unknown" if self.figure is None else f"{self.figure:.2f}"
        return f"{'met' if self.is_met else 'MISSED':<7}{self.what}: {figure} (at most {self.most:g})"


async def check_targets(site: Site, seconds: float, browsers: bool, tell: Callable[[str], object]) -> list[Target]:
    """Each run has a new server."""

    async def run(tables: int, pace: float, as_pages: bool = browsers) -> Run:
        made = await measure(site, Plan(tables, seconds, pace, as_pages, with_relay=not pace))
        tell(report(made) + "\n")
        return made

    busy, hundred, thousand = await run(50, 0, as_pages=True), await run(100, PACE), await run(1000, PACE)
    early, late = await early_and_late(site, 50)
    cpu_growth = _ratio(thousand.games.cpu_per_play, hundred.games.cpu_per_play)
    memory_growth = _ratio(thousand.memory_per_table, hundred.memory_per_table)
    return [
        Target("50 tables of pages flat out, CPU per play over the relay's", busy.times_the_relay, 6),
        Target("1,000 tables, 99th percentile in ms", thousand.games.delay(99) * 1e3, 100),
        Target("1,000 tables, memory in MB", thousand.memory / 1e6, 600),
        Target("CPU per play, 1,000 tables over 100", cpu_growth, 1.3),
        Target("memory per table, 1,000 tables over 100", memory_growth, 1.3),
        # As cheap, give or take what two measurements of the same thing differ by.
        Target("CPU per play, late in a chatty game over early", _ratio(late.cpu_per_play, early.cpu_per_play), 1.1),
        Target("first visit to a table, in kB", await first_visit(site) / 1e3, MOST_BYTES / 1e3),
    ]


def _ratio(figure: float, base: float) -> float | None:
    return figure / base if base > 0 else None
