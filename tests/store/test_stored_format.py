"""The `.jsonl` files are logs as they are stored, with every kind of event between them. None is ever regenerated."""

import typing
from pathlib import Path

import pytest

from gammonhall.table import events
from gammonhall.table.evolve import replay
from gammonhall.table.view import Scene, view

LOG = Path(__file__).with_name("format-1.jsonl").read_text(encoding="utf-8").splitlines()
SEATS_LOG = Path(__file__).with_name("format-1-seats.jsonl").read_text(encoding="utf-8").splitlines()
STAKES_LOG = Path(__file__).with_name("format-1-stakes.jsonl").read_text(encoding="utf-8").splitlines()
DOUBLES_LOG = Path(__file__).with_name("format-1-doubles.jsonl").read_text(encoding="utf-8").splitlines()


def test_a_log_in_format_one_opens_whole():
    entries = list(map(events.decode, LOG))
    seen = view(Scene(replay(entries)), "silver", entries[-1].at)
    assert (seen["position"], seen["turn"], seen["takebacks"]) == ("1,3/3,12/22x2/16,24 BGSP", 3, 1)
    assert (seen["result"], seen["next"]) == ({"winner": "bottom", "points": 1, "reason": "resign"}, "nlfimcugwffkzymo")
    assert [message["text"] for message in seen["chat"]] == ["Bonne chance à tous", "Go on"]


def test_a_log_with_invitations_names_and_a_removed_player_opens_whole():
    entries = list(map(events.decode, SEATS_LOG))
    seen = view(Scene(replay(entries)), "ada", entries[-1].at)
    assert [seat["name"] for seat in seen["seats"].values()] == ["Mum", "Adeline", "Bo", "Cy"]
    assert (seen["seats"]["gold"]["gone"], seen["clocks"]) == (True, {"top": 60, "bottom": 60})
    assert seen["ending"] == {"cause": "no_play", "by": "pearl", "seat": "gold", "why": None}


def test_a_log_with_the_cube_and_a_match_opens_whole():
    entries = list(map(events.decode, STAKES_LOG))
    seen = view(Scene(replay(entries)), "silver", entries[-1].at)
    assert (seen["cube"]["value"], seen["result"]["points"], seen["series"]["score"]["gold"]) == (2, 2, 2)
    assert (seen["seats"]["bronze"]["name"], seen["pace"], seen["next_game"]) == ("Eve", "fast", None)


def test_a_log_of_doubles_with_an_offer_of_fewer_points_opens_whole():
    entries = list(map(events.decode, DOUBLES_LOG))
    seen = view(Scene(replay(entries)), "black-2", entries[-1].at)
    assert [turn["mover"] for turn in seen["turns"]] == ["white", "black", "white-2"]
    assert (seen["concession"], seen["acceptance"]) == (
        {"team": "white", "points": 1, "seat": "white"},
        {"seat": "black"},
    )


def test_every_kind_of_event_has_a_stored_sample():
    stored = {
        type(event) for line in LOG + SEATS_LOG + STAKES_LOG + DOUBLES_LOG for event in events.decode(line).events
    }
    assert stored == set(typing.get_args(events.Event))


def test_an_entry_from_a_newer_release_is_refused():
    with pytest.raises(ValueError, match="newer release"):
        events.decode(LOG[0].replace('"format":1', '"format":2'))
