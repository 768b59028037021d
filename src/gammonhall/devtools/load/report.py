"""A run's figures as text."""

from gammonhall.devtools.load.crowd import Tally
from gammonhall.devtools.load.runs import Run

UNKNOWN = "unknown"
_ROWS = (
    "plays",
    "plays per second",
    "server CPU per play",
    "PostgreSQL CPU per play",
    "generator CPU per play",
    "play to the other seats, median",
    "play to the other seats, 99%",
)


def report(run: Run) -> str:
    plan = run.plan
    pace = f"a play every {plan.pace:g} s at each" if plan.pace else "flat out"
    pace += ", with unsent steps" if plan.sketches else ""
    columns = {"site": _column(run.games)} | ({"bare relay": _column(run.relay)} if run.relay.plays else {})
    rows = [("", *columns), *(row for row in zip(_ROWS, *columns.values(), strict=True) if row[1])]
    if run.times_the_relay:
        rows.append(("CPU per play, times the relay's", f"{run.times_the_relay:.2f}"))
    rows += [
        ("server CPU to seat a table", _milliseconds(run.seating.cpu / run.tables_seated)),
        ("server memory", f"{run.memory / 1e6:,.0f} MB" if run.memory else UNKNOWN),
        ("memory per table", f"{run.memory_per_table / 1e3:,.0f} kB" if run.memory else UNKNOWN),
    ]
    lines = (f"  {name:<33}" + "".join(f"{cell:>12}" for cell in cells) for name, *cells in rows)
    heading = f"{plan.tables:,} tables{' of browsers' * plan.browsers}, {pace}, for {run.games.seconds:.1f} s"
    return "\n".join([heading, *(line.rstrip() for line in lines)])


def _column(tally: Tally) -> list[str]:
    return [
        f"{tally.plays:,}",
        f"{tally.plays / tally.seconds:,.0f}",
        _microseconds(tally.cpu_per_play),
        _microseconds(tally.database_cpu / tally.plays) if tally.database_cpu else "",
        _microseconds(tally.own_cpu / tally.plays),
        _milliseconds(tally.delay(50)),
        _milliseconds(tally.delay(99)),
    ]


def _microseconds(seconds: float) -> str:
    return f"{seconds * 1e6:,.0f} µs" if seconds else UNKNOWN


def _milliseconds(seconds: float) -> str:
    return f"{seconds * 1e3:,.1f} ms" if seconds else UNKNOWN
