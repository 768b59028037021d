"""Whatever happens, and however much of it a viewer misses, their updates add up to a fresh view."""

import random
from contextlib import suppress

import msgspec
import pytest
from pydantic import TypeAdapter

from gammonhall.errors import RefusedError
from gammonhall.table import commands as c
from gammonhall.table.values import Player
from gammonhall.table.view import Difference, Follower, Scene, view
from gammonhall.table.view.shapes import View
from tests.support.client import TEAM_SEATS, first_play
from tests.table.bench import MINUTES, OPENING, Bench

PEOPLE = (*TEAM_SEATS, "eve")
NOW = 0.0
"""Earlier than everything, so that clocks and offers read the same whenever they are sent."""
VIEW = TypeAdapter(View)


def something_happens(bench, sketches, chance):
    person, seat, seen = chance.choice(PEOPLE), chance.choice(TEAM_SEATS), bench.view()
    deeds = [
        lambda: bench.connect(*PEOPLE),
        lambda: bench.disconnect(person),
        lambda: bench.do(person, "join", seat=seat),
        lambda: bench.do(person, "chat", channel=chance.choice(("team", "table")), text="Hello"),
        lambda: bench.do(person, "wait", on=chance.random() < 0.5),
        lambda: bench.do(person, "cover", seat=seat, by=chance.choice(("me", "bot"))),
        lambda: bench.submit(c.Return(), person),
        lambda: bench.submit(c.Rename(player=Player(person, chance.choice(PEOPLE)))),
        lambda: bench.table.game and bench.submit(c.Remove(player="pearl", gone=chance.random() < 0.3)),
        lambda: [bench.do(other, "takeback") for other in (person, *TEAM_SEATS) if other != seat],
        lambda: bench.do(person, "decline", what=chance.choice(("resign", "takeback", "playout"))),
        lambda: bench.do(person, "autoplay", on=chance.random() < 0.5),
        lambda: bench.do(person, "pace", pace=chance.choice(("slow", "fast"))),
        lambda: chance.random() < 0.3 and bench.do(person, "playout"),
    ]
    if decision := seen["cube"] and seen["cube"]["decision"]:
        choice = chance.choice(("roll", "double")) if decision == "double" else "take"
        deeds += 3 * [
            lambda: bench.submit(c.CUBE_COMMANDS[choice](turn=seen["turn"]), bench.table.person_to_move),
            lambda: bench.do(person, "suggest", turn=seen["turn"], play=choice),
        ]
    elif seen["to_move"]:
        deeds += 3 * [
            lambda: bench.play(bench.table.person_to_move),
            lambda: bench.do(person, "suggest", turn=seen["turn"], play=first_play(seen)),
        ]
        if chance.random() < 0.1:
            return {**sketches, person: c.Sketch(turn=seen["turn"], draft="24/18")}
        # Until late in the game, only where it needs the partner's consent and will not get it.
        if seen["turn"] > 30 or (person, seen["presence"].get("bronze")) == (bench.table.owner("silver"), True):
            deeds += 2 * [lambda: bench.do(person, "resign")]
    bench.now += 3
    with suppress(RefusedError):
        chance.choice(deeds)()
    return sketches


def merge(picture, update):
    turns = picture.get("turns", [])[: update.pop("turns_from", None)] + update.get("turns", [])
    return picture | update | {"turns": turns, "chat": picture.get("chat", []) + update.get("chat", [])}


def check_type(seen):
    """Validation drops the keys that the type lacks, so the two are equal only if it describes the view whole."""
    text = msgspec.json.encode(seen, enc_hook=str)
    assert VIEW.dump_python(VIEW.validate_json(text, strict=True), mode="json") == msgspec.json.decode(text)


@pytest.mark.parametrize("seed", range(4))
def test_updates_add_up_to_the_view(seed):
    chance, options = random.Random(seed), {"clock": MINUTES | {"initial": 6000}} if seed % 2 else {}
    seats = "me open open bot:1" if seed == 3 else "me open open open"
    bench = Bench("team-gammon", seats, host="silver", start=OPENING, cube=seed in (1, 2), match_to=25, **options)
    bench.dice.seed(seed)
    followers, pictures, sketches = {person: Follower(person) for person in (*PEOPLE, None)}, {}, {}
    for step in range(400):
        sketches = something_happens(bench, sketches, chance)
        scene = Scene(bench.table, bench.presence, sketches)
        for person, follower in followers.items():
            if chance.random() < 0.7:
                update = follower.follow(Difference(follower.seen, scene, NOW))
                pictures[person] = merge(pictures.get(person, {}), update)
                assert pictures[person] == view(scene, person, NOW)
        if step % 10 == 0:
            check_type(view(scene, "silver", NOW))
    assert sum('"played"' in entry for entry in bench.log) >= 10
