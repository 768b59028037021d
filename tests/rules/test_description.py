"""The descriptions that pages get. `python -m tests.rules.test_description` writes the client tests' copy again."""

import json
from pathlib import Path

from gammonhall.rules import VARIANTS
from gammonhall.rules.description import describe
from gammonhall.web.http.payloads import encoded

COPY = Path(__file__).parents[1] / "client/games/descriptions.json"


def described():
    return json.loads(encoded([describe(rules) for rules in VARIANTS.values()]))


def test_the_client_tests_have_the_real_descriptions():
    assert json.loads(COPY.read_text("utf-8")) == described()


def test_a_description_gives_the_numbering_and_the_use_of_the_dice():
    team, tourne, old = described()[:3]
    assert (team["courses"]["top"]["24"], team["courses"]["bottom"]["24"], team["courses"]["top"]["off"]) == (24, 1, 0)
    assert (tourne["courses"]["black"]["bar"], tourne["courses"]["black"]["12"]) == (12, 0)
    assert [game["moves"].get("33") for game in (team, tourne, old)] == ["3333", "3", "3"]
    assert [game["moves"].get("52") for game in (team, tourne, old)] == [None, None, "2"]


if __name__ == "__main__":
    COPY.write_text(json.dumps(described()), "utf-8")
