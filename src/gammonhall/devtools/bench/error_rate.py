"""What GNU Backgammon makes of level 5's matches against itself."""

import random
import re
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from gammonhall import bots
from gammonhall.bots import Bot, Estimate
from gammonhall.bots.duel import stakes_of
from gammonhall.devtools.gnubg import gnubg
from gammonhall.rules import FORMATS, Outcome, Rules
from gammonhall.rules.dice import checked_dice
from gammonhall.rules.model import Draw
from gammonhall.rules.records.files import GameFile
from gammonhall.rules.records.record import DROPPED, TAKEN, Record, RecordedTurn
from gammonhall.rules.stakes import Stakes

MATCH_TO = 3
_SETTINGS = (
    "set threads 1",
    "set analysis luck off",
    "set analysis chequerplay evaluation plies 2",
    "set analysis cubedecision evaluation plies 2",
    "set analysis movefilter 2 0 0 8 0.16",
)


class Errors(NamedTuple):
    """Of both players together, in thousandths of a point at the score."""

    plays: float
    play_loss: float
    cubes: float
    cube_loss: float


def _game(rules: Rules[Any], bot: Bot, stakes: Stakes, draw: Draw) -> Record:
    opening = rules.opening(draw)
    score = "-".join(map(str, stakes.score.values()))
    tags = {"MatchTo": str(stakes.match_to), "Score": score, "Cube": "1", "Crawford": str(int(stakes.crawford))}
    record, position = Record(rules, opening.position, tags=tags), opening.position
    while not (outcome := rules.outcome(position)):
        team = rules.team_of(rules.roller(position))
        if doubles := stakes.may_double(team, len(record.turns) + 1) and bot.doubles(position, stakes):
            if not bot.takes(position, stakes):
                return replace(record, result=Outcome(team, stakes.value, "drop"), last_cube=DROPPED)
            stakes = stakes.taken(rules.other_team(team))
        dice = checked_dice((draw(6) + 1, draw(6) + 1) if record.turns else opening.rolls[-1])
        turn = RecordedTurn(dice, bot.choose(position, dice, stakes), cube=TAKEN if doubles else ())
        record, position = replace(record, turns=(*record.turns, turn)), turn.play.result
    return replace(record, result=stakes.multiplied(outcome))


def played_match(level: int, match_to: int, seed: int) -> GameFile:
    rules, draw, games = FORMATS["mat"].rules, random.Random(seed).randrange, []
    stakes = stakes_of(rules, match_to, True)
    while not stakes.winner:
        games.append(game := _game(rules, bots.bot(rules.name, level), stakes, draw))
        assert game.result
        stakes = stakes.after(game.result)
    return GameFile("mat", games)


def errors_in(match: GameFile) -> Errors:
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder) / "match.mat").write_text(str(match), "utf-8")
        said = gnubg(*_SETTINGS, f'import mat "{path}"', "analyse match", "show statistics match")
    plays, _, cubes = said.partition("Overall statistics")[0].partition("Cube statistics")
    return Errors(
        _total("Unforced moves", plays),
        _total("Error total EMG", plays) * 1000,
        _total("Close or actual cube decisions", cubes),
        _total("Error total EMG", cubes) * 1000,
    )


def _total(label: str, table: str) -> float:
    """Of a row's two figures, leaving out what stands in brackets."""
    row = re.search(rf"^{label}(.*)", table, re.MULTILINE)
    if row is None:
        raise ValueError(f"GNU Backgammon did not report {label!r}. It ended with: {table[-200:]!r}")
    return sum(map(float, re.findall(r"[0-9.]+", re.sub(r"\(.*?\)", "", row[1]))))


def by_gnubg(matches: int) -> Iterator[str]:
    yield gnubg().splitlines()[0] + ": " + "; ".join(_SETTINGS)
    found = [errors_in(played_match(bots.LEVELS[-1], MATCH_TO, seed)) for seed in range(matches)]
    total = Errors(*map(sum, zip(*found, strict=True)))
    decisions = total.plays + total.cubes
    rate = (total.play_loss + total.cube_loss) / decisions
    # A ratio's error is that of each match's loss less what the rate gives for its length.
    spread = Estimate.of([one.play_loss + one.cube_loss - rate * (one.plays + one.cubes) for one in found])
    yield (
        f"level 5 in {matches} matches to {MATCH_TO}, thousandths of a point lost for each decision: "
        f"{rate:.2f} ± {spread.high * matches / decisions:.2f}; "
        f"{total.play_loss / total.plays:.2f} for {total.plays:,.0f} unforced plays, "
        f"{total.cube_loss / max(total.cubes, 1):.2f} for {total.cubes:,.0f} close or actual cube decisions"
    )
