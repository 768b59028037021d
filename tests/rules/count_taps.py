"""Counts the taps that the board needs for whole games of a bot's plays: `python -m tests.rules.count_taps`."""

import argparse
import json
import random
import subprocess
from pathlib import Path

import gammonhall
from gammonhall.rules.graph import step_graph

COUNTER = Path(__file__).parents[1] / "client/board/count_taps.js"


def turns(variant, games, level, seed):
    """Each turn in which something moves: its step graph, and the position that the bot chose."""
    rules, bot, chance = gammonhall.variant(variant), gammonhall.bot(variant, level), random.Random(seed)
    for _ in range(games):
        position = rules.parse(chance.choice(rules.openings))
        while not rules.outcome(position):
            dice = chance.randint(1, 6), chance.randint(1, 6)
            play, graph = bot.choose(position, dice, hurry=True), step_graph(rules.roll(position, dice))
            if graph["nodes"][0]["steps"]:
                nodes = [{key: node[key] for key in ("position", "dice", "steps")} for node in graph["nodes"]]
                yield {"graph": {"seat": graph["seat"], "nodes": nodes}, "goal": str(play.result)}
            position = play.result


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--variant", default="team-gammon")
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--level", type=int, default=5)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    played = {"variant": options.variant, "turns": list(turns(**vars(options)))}
    subprocess.run(["deno", "run", str(COUNTER)], input=json.dumps(played), text=True, check=True)
