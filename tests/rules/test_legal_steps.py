"""What a page makes of the steps that it is sent is the readable rules' step graph, node for node."""

import json
import random
import subprocess
from collections import Counter
from pathlib import Path

import deno
import msgspec

import gammonhall
from gammonhall.rules.graph import step_graph
from gammonhall.rules.roll import Roll
from tests.bots.positions import TEAM, random_game, throw, unfinished_positions
from tests.rules.test_cases import CASES, set_up

ROOT = Path(__file__).parents[2].as_uri()
UNFOLD = f"""
    import "{ROOT}/tests/client/games/registered.js";
    import {{ unfolded }} from "{ROOT}/src/gammonhall/web/static/board/unfold.js";
    const sent = await new Response(Deno.stdin.readable).json();
    console.log(JSON.stringify(sent.map(([variant, steps]) => unfolded(variant, steps))));
"""


def test_the_board_unfolds_the_legal_steps_into_the_step_graph():
    chance = random.Random(1)
    positions = [(TEAM, position) for position in unfinished_positions()]
    for rules in map(gammonhall.variant, ("tourne-case", "backgammon", "plakoto")):
        positions += [(rules, position) for position in list(random_game(rules, 1))[-45::3]]
    classics = map(json.loads, (CASES / "classics.jsonl").read_text().splitlines()[::6])
    positions += [set_up(case) for case in classics]
    rolls = [
        (*one, dice) for one in positions for dice in [*(throw(chance) for _ in range(3)), (chance.randint(1, 6),) * 2]
    ]
    sent = [(rules.name, rules.legal_steps(position, dice)) for rules, position, dice in rolls]

    command = [deno.find_deno_bin(), "eval", "--quiet", UNFOLD]
    made = subprocess.run(command, input=msgspec.json.encode(sent), stdout=subprocess.PIPE, check=True)

    for (rules, position, dice), graph in zip(rolls, json.loads(made.stdout), strict=True):
        whole = step_graph(Roll(rules, position, dice))
        nodes = [{key: node[key] for key in ("position", "dice", "steps")} for node in whole["nodes"]]
        assert graph == json.loads(json.dumps({"seat": whole["seat"], "nodes": nodes})), (str(position), dice)
    forms = Counter((steps.anywhere is None, steps.nodes[-1].position is None) for _, steps in sent)
    assert min(forms.values()) > 100
    assert len(forms) == 3
