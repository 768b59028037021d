"""Requests made up from /openapi.json, well formed and not, so that a new route is covered by being there."""

import os
from contextlib import suppress

import pytest
import schemathesis
from hypothesis import Phase, given, settings
from hypothesis.errors import Unsatisfiable
from schemathesis import GenerationMode

from gammonhall.store import players
from tests.support.client import PATIENCE

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "3"))
DATABASES = os.environ.get("FUZZ_DATABASES", "postgresql").split()
"""PostgreSQL by default, since it refuses more values than SQLite does."""


@pytest.mark.slow
@pytest.mark.parametrize("database", DATABASES)
def test_no_request_is_answered_with_500(postgres_url, make_site, database):
    site = make_site(database=postgres_url if database == "postgresql" else None)
    schema = schemathesis.openapi.from_dict(site.stranger.get("/openapi.json").json())
    other, ada = site.guest("Bo"), None
    finished = other.open("tourne-case", "me me")
    other.do(finished, "resign", seat="white")
    failures, unreached, operations = {}, [], [found.ok() for found in schema.get_all_operations()]
    for number, operation in enumerate(operations):
        # A route may have ended the token.
        if ada is None or not ada.get("/api/me").is_success:
            ada = operator(site, f"Ada{number}")
        real = {
            "review_id": [finished["id"]],
            "variant_name": ["tourne-case"],
            "position": [finished["position"]],
            "player_id": [other.id],
        }
        if "{table_id}" in operation.path:
            tables = [ada.open("team-gammon", seats) for seats in ("me me me me", "me open open open")]
            real["table_id"] = [table["id"] for table in (*tables, finished)]
        if "{tournament_id}" in operation.path:
            night = ada.post("/api/tournaments", name="Night", variant="tourne-case", format="swiss").json()["id"]
            for entrant in (ada, other):
                entrant.post(f"/api/tournaments/{night}/join")
            real["tournament_id"] = [ada.post(f"/api/tournaments/{night}/start").json()["id"]]
        if "{puzzle_id}" in operation.path:
            real["puzzle_id"] = [ada.get("/api/puzzles/tourne-case").json()["puzzle"]["id"]]
        if "{club_id}" in operation.path:
            real["club_id"] = [ada.post("/api/clubs", name="Club").json()["id"]]
        answers = [answer for mode in GenerationMode for answer in exercise(site, operation, mode, ada, real)]
        failures |= {answer.request.url: answer.request.body for answer in answers if answer.status_code >= 500}
        if {answer.status_code for answer in answers} <= {401, 403, 404}:
            unreached.append(operation.label)
    assert failures == {}
    assert len(unreached) <= len(operations) / 20, unreached


def operator(site, name):
    """An account that no route is closed to."""
    account = site.stranger.sign_up(name)
    site.run(site.services.accounts.set_operator(site.run(site.core.database.read(players.by_id, account.id)), True))
    return account


def exercise(site, operation, mode, player, real):
    answers = []

    @settings(max_examples=EXAMPLES, phases=[Phase.generate])
    @given(operation.as_strategy(generation_mode=mode))
    def send(case):
        # Three in four name real things, where made-up ones would end at 404.
        if (number := len(answers)) % 4 != 3:
            for parameters in (case.path_parameters or {}, case.query or {}):
                for name in parameters.keys() & real.keys():
                    parameters[name] = real[name][number % len(real[name])]
        answers.append(case.call(site.url, headers=player.headers, timeout=4 * PATIENCE))

    # A route that takes nothing has no malformed request.
    with suppress(Unsatisfiable):
        send()
    return answers
