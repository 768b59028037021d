"""What other plays than the ones made would have lost. This only looks up what a review found, and needs no engine."""

from collections.abc import Sequence
from typing import Any

from gammonhall.analysis.model import mark_of
from gammonhall.rules.records.record import Record
from gammonhall.rules.roll import Roll
from gammonhall.rules.typed import read_beginning, read_play

Losses = Sequence[Sequence[float]]
"""Each turn's `Judgement.losses`."""


def tried(record: Record, losses: Losses, turn: int, text: str) -> dict[str, Any]:
    """The verdict on any whole play of a turn's roll."""
    roll, lost = _turn(record, losses, turn)
    play = read_play(roll, text)
    return {"play": str(play), "loss": lost[play.result], "mark": mark_of(lost[play.result])}


def suggested(record: Record, losses: Losses, turn: int, text: str) -> dict[str, Any]:
    """A suggestion may be the beginning of a play. It was adopted if the play made is one of the ways to finish it.

    `loss` is against the best play, and `gain` against the play that was made. One that was not adopted is taken to
    be finished in the best way.
    """
    roll, lost = _turn(record, losses, turn)
    made = record.turns[turn - 1].play.result
    endings = roll.results_from(read_beginning(roll, text)[1])
    loss = lost[made] if made in endings else min(lost[ending] for ending in endings)
    return {"turn": turn, "play": text, "adopted": made in endings, "loss": loss, "gain": lost[made] - loss}


def _turn(record: Record, losses: Losses, turn: int) -> tuple[Roll[Any], dict[Any, float]]:
    roll = record.rules.roll(record.positions[turn - 1], record.turns[turn - 1].dice)
    return roll, dict(zip(sorted((play.result for play in roll.plays()), key=str), losses[turn - 1], strict=True))
