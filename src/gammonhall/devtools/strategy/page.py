"""The page's text. Every figure and every comparison in it comes from the study."""

from collections.abc import Callable, Mapping
from typing import Any

from gammonhall import bots
from gammonhall.analysis.judge import engine_name
from gammonhall.analysis.model import Candidate
from gammonhall.devtools.strategy import study
from gammonhall.devtools.strategy.picture import opening_picture, short
from gammonhall.rules import VARIANTS, Dice, Rules

_INTRODUCTION = """# Playing well

What the engines show about each game. `gammonhall strategy --out docs --games {games}` writes this page, with seeded
dice. *Equity* is the points that a side can expect. Estimates look as far ahead as level 5 does. In the pictures each
line is a seat's course from left to right, with the best roll at the top."""


def strategy_files(games: int, on_game: Callable[[str], object] = lambda title: None) -> dict[str, str]:
    """The page and its pictures, by their paths. `games` is the length of each rollout."""
    files: dict[str, str] = {}
    parts = [_INTRODUCTION.format(games=games)]
    for name, rules in VARIANTS.items():
        if not rules.has_engine:
            continue
        on_game(rules.title)
        engine = bots.engine(name)
        starts = study.starts(engine, games)
        kind = "Exact values" if engine.exact else "Estimates"
        parts += [f"## {rules.title}", f"{kind} by the engine `{engine_name(name)}`.", _edge(engine, starts, games)]
        for seat in dict.fromkeys(rules.roller(start.position) for start in starts):
            position = next(start.position for start in starts if rules.roller(start.position) == seat)
            plays = study.opening_plays(engine, position)
            path = f"images/strategy-{name}-{seat}.svg"
            files[path] = opening_picture(rules, position, plays)
            parts += [_openings(rules, position, plays), f"![{seat.title()}’s best play for each opening roll]({path})"]
        parts.append(_habits(study.habits(engine, games)))
    return {"strategy.md": "\n\n".join(parts) + "\n", **files}


def _edge(engine: bots.Engine, starts: list[study.Start], games: int) -> str:
    if engine.exact:
        (value,) = (start.value for start in starts)
        return (
            f"**The starter's edge.** The starter wins {value.win:.2%} of games, for an equity of {value.equity:+.4f}."
        )
    rows = [
        f"| {_order(engine.rules, start.position)} | {start.value.win:.1%} | {start.value.equity:+z.3f} | "
        f"{start.rollout.mean:+z.3f} ± {start.rollout.high - start.rollout.mean:.3f} |"
        for start in starts
    ]
    return "\n".join(
        [
            "**The starter's edge**, by the order of turns; the other team's openings are mirror images.\n"
            f"A rollout plays {games:,} games and takes each roll's luck off; its margin is the 95% interval.\n",
            "| Order | Starting team wins | Equity | Equity by rollout |",
            "|---|---|---|---|",
            *rows,
        ]
    )


def _order(rules: Rules[Any], position: Any) -> str:
    seats = []
    for _ in rules.seats:
        seats.append(rules.roller(position).title())
        position = rules.end_turn(position)
    return ", ".join(seats)


def _openings(rules: Rules[Any], position: Any, plays: Mapping[Dice, list[Candidate]]) -> str:
    def named(dice: Dice) -> str:
        return f"a lower die of {dice[1]}" if study.plays_one_die(rules) else f"{dice[0]}-{dice[1]}"

    def like(dice: Dice) -> str:
        return ", ".join(named(other) for other in plays if plays[other][0].position == plays[dice][0].position)

    best, *_, worst = plays
    text = (
        f"**Opening as {rules.roller(position).title()}** (`{position}`). Best to roll: {like(best)}. "
        f"Worst: {like(worst)}."
    )
    if choices := [dice for dice in plays if len(plays[dice]) > 1]:
        mixed = [plays[dice][0].play.replace("/", " ").split() for dice in choices if dice[0] != dice[1]]
        runs = sum(places[1] == places[2] for places in mixed)
        sharpest = max(choices, key=lambda dice: plays[dice][1].loss)
        first, second, *_ = plays[sharpest]
        text += (
            f"\nOf the {len(mixed)} rolls that are no double and leave a choice, {runs} are best played with one "
            f"checker.\nThe choice matters most with {named(sharpest)}: {short(first.play)} is {second.loss:.3f} "
            f"ahead of {short(second.play)}."
        )
    return text


def _habits(seen: study.Habits) -> str:
    text = (
        f"**How level 5 plays**, in {seen.games:,} games against itself. A game lasts {seen.turns / seen.games:.0f} "
        f"turns; {seen.decisions / seen.turns:.0%} of them offer a choice\n"
        f"and {seen.passes / seen.turns:.0%} are passed."
    )
    if seen.could_catch:
        text += (
            f" Free to pin or hit a checker or not, it does so {seen.caught / seen.could_catch:.0%} of the time "
            f"({seen.could_catch:,} such turns)."
        )
    if seen.double_wins:
        text += f"\n{seen.double_wins / seen.games:.0%} of the games are won for two points."
    return text
