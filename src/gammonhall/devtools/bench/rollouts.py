"""What level 5 loses a play, by the word of its own rollouts.

The play that rolls out best is partly the luckiest, so its lead overstates the loss. Choosing it on half of the games
and measuring its lead on the other half understates it. The truth lies between the two.
"""

from collections.abc import Iterator
from statistics import fmean
from typing import Any

from gammonhall import bots
from gammonhall.bots import Estimate
from gammonhall.devtools.bench.play import turns_of
from gammonhall.rules import Dice

_EVERY = 5
"""Odd, so that every seat's turns are met."""
_RIVALS, _WITHIN = 2, 0.08
_HALF = 72


def _loss(variant: str, position: Any, dice: Dice, seed: int) -> tuple[float, float]:
    engine, chosen = bots.engine(variant), bots.bot(variant).choose(position, dice)
    likely = [play for play, _ in engine.rank(position, dice)[:8] if play != chosen]
    own, *others = (value.equity for value in engine.evaluate_plays([chosen, *likely], engine.deepest))
    ranked = sorted(zip(others, likely, strict=True), key=lambda pair: -pair[0])
    plays = [chosen, *(play for equity, play in ranked[:_RIVALS] if equity > own - _WITHIN)]
    if len(plays) == 1:
        return 0.0, 0.0
    one, other = ([-engine.rollout(play.result, _HALF, 2 * seed + half).mean for play in plays] for half in (0, 1))
    crossed = fmean(
        judging[picking.index(max(picking))] - judging[0] for picking, judging in ((one, other), (other, one))
    )
    whole = [fmean(halves) for halves in zip(one, other, strict=True)]
    return crossed, max(whole) - whole[0]


def loss(variants: list[str], games: int) -> Iterator[str]:
    for variant in variants:
        turns = list(turns_of(variant, games))[::_EVERY]
        losses = [_loss(variant, position, dice, seed) for seed, (position, dice) in enumerate(turns)]
        least, most = (
            f"{e.mean:.4f} ({e.low:.4f} to {e.high:.4f})" for e in map(Estimate.of, zip(*losses, strict=True))
        )
        yield f"{variant}, points that level 5 loses a play, over {len(turns):,} plays: from {least} to {most}"
