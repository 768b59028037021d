"""Short games with known mistakes."""

from gammonhall.rules import VARIANTS
from tests.analysis.games import analysed

OPENING = "0,0,0/0,0,0 W"
BLUNDER, BEST = "0/5 0/1", "0/5 5/6"
"""With 51 there."""


def blundered(site, player, play=BLUNDER, **options):
    """A Tourne-Case game that White resigns after one play. Gives its id once it is analysed."""
    site.dice.opening(5, 2)
    site.dice.script("51")
    table = player.open("tourne-case", "me me", **options)["id"]
    player.play(table, play)
    player.do(table, "resign", seat="white")
    analysed(player, table)
    return table


def worst_play(puzzle):
    rules = VARIANTS[puzzle.variant]
    plays = map(str, rules.legal_plays(rules.parse(puzzle.position), puzzle.dice))
    return max(plays, key=lambda play: puzzle.verdict(play)["loss"])
