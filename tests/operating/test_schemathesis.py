"""Requests made up from /openapi.json, well formed and not, so that a new route is covered by being there."""

import os
from collections import Counter
from contextlib import suppress

import pytest
import schemathesis
from hypothesis import Phase, given, settings
from hypothesis.errors import Unsatisfiable
from schemathesis import GenerationMode

from tests.support.client import PATIENCE

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "5"))
DATABASES = os.environ.get("FUZZ_DATABASES", "postgresql").split()
"""PostgreSQL by default, since it refuses more values than SQLite does."""


@pytest.mark.parametrize("database", DATABASES)
def test_no_request_is_answered_with_500(postgres_url, make_site, database):
    site = make_site(database=postgres_url if database == "postgresql" else None)
    schema = schemathesis.openapi.from_dict(site.stranger.get("/openapi.json").json())
    finished, players = site.four()
    for seat in ("silver", "bronze"):
        players[seat].do(finished, "resign")
    statuses, failures = Counter(), {}
    for found in schema.get_all_operations():
        operation = found.ok()
        # Its own player, since a route may end a token or a game.
        ada = site.guest()
        playing = ada.open("team-gammon", "me me me me")["id"]
        waiting = ada.open("tourne-case", "me open")["id"]
        real = {
            "table_id": [playing, playing, waiting, finished],
            "review_id": [finished],
            "variant": ["tourne-case", "team-gammon"],
            "player_id": [ada.id],
        }
        for mode in GenerationMode:
            for case, answer in exercise(site, operation, mode, ada, real):
                statuses[answer.status_code] += 1
                if answer.status_code >= 500:
                    failures[operation.label] = f"{answer.request.url} {case.body!r}"
    assert failures == {}
    assert all(statuses[status] for status in (200, 201, 404, 409, 422))


def exercise(site, operation, mode, player, real):
    answers = []

    @settings(max_examples=EXAMPLES, phases=[Phase.generate])
    @given(operation.as_strategy(generation_mode=mode))
    def send(case):
        # Three in four reach a real table, where a made-up id would end at 404.
        if (number := len(answers)) % 4 != 3:
            for name in (case.path_parameters or {}).keys() & real.keys():
                case.path_parameters[name] = real[name][number % len(real[name])]
        answers.append((case, case.call(site.url, headers=player.headers, timeout=4 * PATIENCE)))

    # A route that takes nothing has no malformed request.
    with suppress(Unsatisfiable):
        send()
    assert answers or mode is GenerationMode.NEGATIVE
    return answers
