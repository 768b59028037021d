import asyncio
import re
from pathlib import Path
from random import Random
from urllib.parse import parse_qsl

import pytest

from gammonhall.app.server import configured
from gammonhall.devtools.load import burst, relay, runs
from gammonhall.devtools.load.client import LoadError
from gammonhall.devtools.load.crowd import Tally, seated, spell
from gammonhall.devtools.load.hearing import hearing
from gammonhall.devtools.load.meters import Usage, metrics_meter
from gammonhall.devtools.load.servers import Server, Site
from gammonhall.devtools.load.tables import PAGE_QUERY, RULES, Game, any_play
from gammonhall.devtools.load.targets import Target
from gammonhall.devtools.load.visit import MOST_BYTES, downloads
from gammonhall.play.cached_table import CachedTable
from gammonhall.runtime.settings import Settings
from gammonhall.store.engine import database_url
from tests.support.process import free_port, run_gammonhall


def played(site, games, **options):
    server, tally = Server(site.url, metrics_meter(site.url)), Tally()

    async def run():
        async with seated(server, games):
            await spell(server, games, tally, **options)

    asyncio.run(run())
    return tally


@pytest.mark.slow
def test_the_command_reports_every_figure_beside_the_relays():
    run = run_gammonhall("load", "--tables", 2, "--seconds", 0.5, "--browsers")
    assert (run.returncode, run.stderr) == (0, "")
    rows = dict(re.findall(r"^  (\S.*?)  +(\S.*)$", run.stdout, re.MULTILINE))
    for name in ("plays per second", "play to the other seats, median", "play to the other seats, 99%"):
        assert len(re.findall(r"\d[\d,.]*", rows[name])) == 2
    assert rows["memory per table"].endswith("kB")
    assert "server CPU per play" in rows


def test_every_play_that_is_counted_was_stored_and_games_are_played_to_their_end(site):
    game = Game(Random(1), browsers=True)
    tally = played(site, [game], seconds=600)
    view = site.stranger.view(game.id)
    assert view["status"] == "finished"
    assert tally.plays == sum(turn["play"] != "pass" for turn in view["turns"])
    assert tally.cpu > 0
    assert 0 < tally.delay(50) <= tally.delay(99) < tally.seconds


def test_a_paced_table_plays_no_faster_than_its_pace(site):
    assert 1 <= played(site, [Game(Random(1))], seconds=0.45, pace=0.1).plays <= 5


def test_a_run_whose_server_goes_away_has_no_figures(site):
    server, games = Server(site.url, Usage), [Game(Random(1))]

    async def run():
        async with seated(server, games):
            await asyncio.to_thread(site.stop)
            await spell(server, games, Tally(), seconds=60)

    with pytest.raises(LoadError, match="closed a socket"):
        asyncio.run(run())


def test_a_cheap_choice_is_always_a_legal_play():
    chance = Random(1)
    position = RULES.opening(chance.randrange).position
    while not RULES.outcome(position):
        dice = chance.randint(1, 6), chance.randint(1, 6)
        play = RULES.parse_play(position, dice, any_play(RULES.roll(position, dice), chance))
        assert play in RULES.legal_plays(position, dice)
        position = play.result


def test_browsers_ask_of_a_table_what_its_page_does(site):
    (script,) = (
        url for url in downloads(f"{site.url}/t/{site.four()[0]}", "en") if url.endswith("/table/main.bundle.js")
    )
    (options,) = re.findall(r"/live`,\s*\{(.*?)\}", site.http.get(script).text, re.DOTALL)
    assert {*re.findall(r'(\w+):\s*"(\w+)"', options), ("beat", "true")} == set(parse_qsl(PAGE_QUERY[1:]))


def test_the_relay_runs_on_the_sites_web_stack():
    site, bare = configured(lambda: relay.app, Settings(), log_config=None), relay.configured()
    for name in ("loop", "ws_per_message_deflate", "ws_ping_interval"):
        assert getattr(bare, name) == getattr(site, name)
    site.load()
    bare.load()
    assert issubclass(site.ws_protocol_class, bare.ws_protocol_class)


def test_a_first_visit_counts_the_page_its_styles_and_its_scripts_and_is_light(site):
    page = f"{site.url}/t/{site.four()[0]}"
    sizes = downloads(page, "fr")
    assert {"all.css", "main.bundle.js", "board.bundle.js", "modules.js"} <= {url.rpartition("/")[2] for url in sizes}
    assert downloads(page, "en")[page] < sizes[page]
    assert sum(sizes.values()) < MOST_BYTES


def test_late_plays_are_compared_with_as_many_early_ones(site, monkeypatch):
    monkeypatch.setattr(runs, "LATE_MESSAGES", 5)
    monkeypatch.setattr(runs, "COMPARED_ROUNDS", 2)
    early, late = asyncio.run(runs.early_and_late(Site(site.url), tables=1))
    assert early.plays == 2 * runs.COMPARED_SPELLS * runs.COMPARED_PLAYS
    # The game may just have ended.
    assert early.plays / 2 < late.plays <= early.plays
    assert early.cpu > 0 < late.cpu


def test_percentiles_are_by_rank():
    tally = Tally(delays=[*range(200, 0, -1)])
    assert (tally.delay(50), tally.delay(99)) == (100, 198)


def test_a_target_without_a_figure_is_missed():
    verdicts = [str(Target("ratio", figure, 4)).split()[0] for figure in (4, 4.01, None)]
    assert verdicts == ["met", "MISSED", "MISSED"]


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"url": "localhost:8000"}, "must look like"),
        ({"url": "http://127.0.0.1:8000", "workers": 2}, "leave out the URL"),
        ({"workers": 2}, "need PostgreSQL"),
        ({"database": "mysql://x"}, "postgresql://"),
    ],
)
def test_bad_options_are_refused_with_the_reason(options, reason):
    with pytest.raises(ValueError, match=reason), Site(**options).running():
        pass


def test_a_server_that_is_not_there_is_reported():
    with pytest.raises(LoadError, match="cannot be reached"), Site(f"http://127.0.0.1:{free_port()}").running():
        pass


def test_a_burst_is_measured_until_every_line_is_acknowledged(site, monkeypatch):
    monkeypatch.setattr(burst, "MAX_GRACE", 0)
    assert asyncio.run(burst.burst(Site(site.url), 3)).startswith("3 lines were acknowledged in")


def test_the_cost_of_listening_is_measured_on_plays_that_are_not_heard(postgres_url):
    assert "heard 0 of 10 plays" in asyncio.run(hearing(database_url(postgres_url, Path()), 2, 10))


def test_with_sketches_each_step_reaches_the_partner_before_the_play(site, monkeypatch):
    drafts, draw = [], CachedTable.draw
    monkeypatch.setattr(CachedTable, "draw", lambda *given: drafts.append(given[2].draft) or draw(*given))

    async def play():
        game = Game(Random(1), browsers=True, sketches=True)
        await game.open(site.url)
        await game.play()
        game.close()
        return game.id

    (turn,) = site.stranger.view(asyncio.run(play()))["turns"]
    steps = turn["play"].split()
    assert drafts == [" ".join(steps[: made + 1]) for made in range(len(steps))]
