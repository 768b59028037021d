"""The two promises: what a release stored still opens whole, and what it offered to programs is still there."""

import gzip
import json
import re
import sys
from pathlib import Path

import pytest

from gammonhall.cli import main
from gammonhall.rules.records.reader import read_record
from gammonhall.store.backup import restore
from gammonhall.store.engine import SQLITE_FILE, database_url
from tests.support.client import PASSWORD, Client, succeeded
from tests.support.scripted import Time

# These tell of the running server, or of the next game's secret, which a restore renews.
PASSING = {"clocks", "clock", "running", "offers", "next_seed_hash", "outdated", "online"}


@pytest.fixture(
    params=sorted(path.parent for path in Path(__file__).parent.glob("*/interface.json")), ids=lambda path: path.name
)
def release(request):
    return request.param


def kept(then, now):
    """`now` without the keys that have been added since, so that it equals `then` unless something has changed."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {key: then[key] if key in PASSING else kept(then[key], now[key]) for key in then if key in now}
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return list(map(kept, then, now))
    return now


@pytest.mark.parametrize("source", ["database", "backup", "backup into postgresql"])
def test_a_site_opens_whole_and_its_games_go_on(release, source, request, tmp_path):
    then = json.loads(gzip.decompress((release / "site.json.gz").read_bytes()))
    database = request.getfixturevalue("postgres_url") if "postgresql" in source else None
    if source == "database":
        (tmp_path / SQLITE_FILE).write_bytes(gzip.decompress((release / "database.sqlite3.gz").read_bytes()))
    else:
        with (release / "backup.gz").open("rb") as file:
            restore(database_url(database, tmp_path), file)
    (time := Time()).freeze(then["now"])
    site = request.getfixturevalue("make_site")(data=tmp_path, database=database, time=time)
    people = {name: Client(site.url, site.http, token) for name, token in then["tokens"].items()}

    for asked in then["answers"]:
        now = succeeded(people[asked["by"]].get(asked["path"]))
        assert kept(asked["answer"], now) == asked["answer"], asked["path"]
    for table, text in then["records"].items():
        record = read_record(people["Ada"].get(f"/api/tables/{table}/record").text)
        assert record.turns == read_record(text).turns

    for name in ("Ada", "İlknur", "Zoé"):
        succeeded(site.stranger.post("/api/sessions", name=name, password=PASSWORD))
    for table in (then["tables"]["slow"], then["tables"]["timed"]):
        view = people["Ada"].view(table)
        mover = people[view["seats"][view["to_move"]]["player"]["name"]]
        assert mover.play(table)["turn"] > view["turn"]
    people["Ada"].do(then["tables"]["waiting"], "join", seat="pearl")
    assert people["Di"].do(then["tables"]["waiting"], "join", seat="gold")["status"] == "playing"
    succeeded(site.stranger.post("/api/recovery", name="Zoé", code=then["recovery_code"], password=PASSWORD))


def test_every_route_takes_what_it_took_and_needs_no_more(release, site):
    api = site.stranger.get("/openapi.json").json()
    routes = {
        f"{method.upper()} {re.sub(r'{[a-z_]+}', '{}', path)}": route
        for path, methods in api["paths"].items()
        for method, route in methods.items()
    }
    for name, then in json.loads((release / "interface.json").read_text())["routes"].items():
        body = routes[name].get("requestBody", {}).get("content", {}).get("application/json", {}).get("schema", {})
        body = api["components"]["schemas"][body["$ref"].rpartition("/")[2]] if "$ref" in body else body
        query = {each["name"]: each["required"] for each in routes[name].get("parameters", ()) if each["in"] == "query"}
        assert {*body.get("properties", ()), *query} >= set(then["takes"]), name
        assert {*body.get("required", ()), *filter(query.get, query)} <= set(then["needs"]), name


def test_every_command_has_the_flags_that_it_had(release, monkeypatch, capsys):
    for command, flags in json.loads((release / "interface.json").read_text())["commands"].items():
        monkeypatch.setattr(sys, "argv", ["gammonhall", *command.split(), "--help"])
        with pytest.raises(SystemExit, match="0"):
            main()
        assert set(re.findall(r"--?[a-z-]+", capsys.readouterr().out)) >= set(flags), command
