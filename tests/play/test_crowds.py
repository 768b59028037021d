"""Nobody loses through somebody else: bursts of chat, and plays that have to wait."""

import asyncio
import threading
from contextlib import contextmanager

import pytest

from gammonhall.errors import NotYoursError
from gammonhall.play.players import add_player, player_of
from gammonhall.store.errors import UnavailableError
from gammonhall.table import commands as c
from gammonhall.table.limits import GRACE_PER_TURN, MAX_LAG_REFUND
from tests.support.client import PATIENCE, eventually

OPENING = "24x8/18x8/1x8/7x8 SPBG"
PLAY = {"turn": 1, "play": "24/18 24/20"}


@pytest.fixture
def game(site):
    site.time.freeze()
    site.dice.script("64", "64")
    return site.four(start=OPENING, clock={"initial": 10, "increment": 0})


def crowd(site, size):
    def add(connection):
        return [player_of(add_player(connection, f"Fan {number}", site.time())) for number in range(size)]

    return site.run(site.core.database.write(add))


def line(command_id=None, channel="table"):
    return c.Chat(channel=channel, text="Bravo!", command_id=command_id)


def all_at_once(site, table, lines):
    async def send():
        await site.core.tables.current(table)
        sent = (site.core.tables.command(table, *one) for one in lines)
        return [type(answer) for answer in await asyncio.gather(*sent, return_exceptions=True)]

    return site.run(send())


@pytest.fixture
def commits(site, game, monkeypatch):
    """The number of entries in each."""
    made, append = [], site.core.database.append
    monkeypatch.setattr(site.core.database, "append", lambda rows, work: made.append(len(rows)) or append(rows, work))
    return made


@contextmanager
def stalled(site, monkeypatch):
    """The next commit waits until the block ends. Gives an event that is set when it has begun to."""
    begun, ended, append = threading.Event(), threading.Event(), site.core.database.append

    async def wait_and_append(*args):
        begun.set()
        await asyncio.to_thread(ended.wait, PATIENCE)
        await append(*args)

    monkeypatch.setattr(site.core.database, "append", wait_and_append)
    try:
        yield begun
    finally:
        ended.set()


def test_a_burst_of_chat_is_one_commit_and_one_message_to_each_socket(site, game, commits):
    table, people = game
    fans = crowd(site, 500)
    with people["silver"].socket(table) as silver:
        silver.drain().clear()
        answers = all_at_once(site, table, [(line("mine"), fan) for fan in fans])
        (update,) = silver.drain()
    assert commits == [500]
    assert not any(issubclass(answer, Exception) for answer in answers)
    assert update["chat"][-1]["id"] == "table-500"


def test_each_line_of_a_burst_has_its_own_refusal_and_receipt(site, game, commits):
    table, _ = game
    ada, bo = crowd(site, 2)
    answers = all_at_once(
        site, table, [(line("a"), ada), (line(channel="team"), bo), (line("a"), ada), (line("a"), bo)]
    )
    assert [answer is NotYoursError for answer in answers] == [False, True, False, False]
    assert commits == [2]
    site.restart()
    all_at_once(site, table, [(line("a"), ada), (line("a"), bo), (line("b"), bo)])
    assert [said["player"]["id"] for said in site.stranger.view(table)["chat"]] == [ada.id, bo.id, bo.id]


def test_no_line_of_a_burst_is_acknowledged_or_shown_if_its_commit_fails(site, game, monkeypatch):
    async def fail(*_):
        raise UnavailableError

    table, _ = game
    monkeypatch.setattr(site.core.database, "append", fail)
    assert all_at_once(site, table, [(line(), fan) for fan in crowd(site, 3)]) == [UnavailableError] * 3
    assert site.stranger.view(table)["chat"] == []


def test_a_play_passes_chat_that_was_waiting_before_it(site, game, commits, monkeypatch):
    table, people = game
    cached = site.run(site.core.tables.current(table))

    async def speak():
        return [site.core.tables._chat.say(cached, line(), fan.id) for fan in fans]

    fans = crowd(site, 3)
    with people["silver"].socket(table) as silver, people["bronze"].socket(table) as bronze:
        with stalled(site, monkeypatch) as begun:
            bronze.send("suggest", turn=1, play="24/18")
            assert begun.wait(PATIENCE)
            site.run(speak())
            eventually(lambda: cached.lock._waiters, "the chat to wait")
            silver.send("play", **PLAY)
            eventually(lambda: cached.plays_queued, "the play to wait")
        silver.until(lambda message: message.get("chat"))
    assert commits == [1, 1, 3]


@pytest.mark.parametrize("way", ["socket", "request"])
def test_a_play_that_arrived_in_time_counts_and_its_wait_is_charged_to_nobody(site, game, monkeypatch, way):
    table, people = game
    answers = []
    request = threading.Thread(target=lambda: answers.append(people["silver"].send(table, "play", **PLAY)))
    site.time.advance(GRACE_PER_TURN + 6)
    with people["silver"].socket(table) as silver:
        with stalled(site, monkeypatch) as begun:
            # On the socket, the play is behind the player's own line.
            silver.send("chat", channel="table", text="Hm")
            assert begun.wait(PATIENCE)
            silver.send("play", **PLAY) if way == "socket" else request.start()
            eventually(lambda: site.core.runner.arrivals.any_before(table, site.time() + 1), "the play to arrive")
            site.time.advance(60)
            site.run(site.core.scheduler.sweep())
        view = people["gold"].wait_for(table, lambda view: view["turn"] > 1 or view["result"])
    assert (view["result"], view["clocks"]) == (None, {"top": 4, "bottom": 10})
    assert view["running"] == {"team": "bottom", "grace": GRACE_PER_TURN}


def test_a_flag_waits_only_for_plays_that_arrived_before_it_was_due(site, game):
    table, people = game
    in_time = site.core.runner.arrivals.note(table)
    site.time.advance(GRACE_PER_TURN + 10 + MAX_LAG_REFUND + 1)
    with site.core.runner.arrivals.note(table):
        with in_time:
            site.run(site.core.runner.submit(site.run(site.core.tables.current(table)), c.Tick()))
            assert people["gold"].view(table)["result"] is None
        assert people["gold"].wait_for(table, lambda view: view["result"])["result"]["reason"] == "time"


def test_a_choice_about_the_cube_is_timed_like_a_play(site, monkeypatch):
    site.time.freeze()
    table, players = site.four(cube=True, clock={"initial": 10})
    view = site.stranger.view(table)
    while not view["cube"]["decision"]:
        view = players[view["to_move"]].play(table)
    with players[view["to_move"]].socket(table) as page, stalled(site, monkeypatch) as begun:
        page.send("chat", channel="table", text="Hm")
        assert begun.wait(PATIENCE)
        page.send("double", turn=view["turn"])
        eventually(lambda: site.core.runner.arrivals.any_before(table, site.time() + 1), "the double to arrive")
        site.time.advance(60)
    after = site.stranger.wait_for(table, lambda view: view["cube"]["decision"] == "take" or view["result"])
    assert (after["result"], after["clocks"]) == (None, {"top": 10, "bottom": 10})
