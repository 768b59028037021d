import asyncio
import fcntl
import os
import subprocess
import sys
import time

import psutil
import pytest

import gammonhall
from gammonhall.bots.team import cache
from gammonhall.service import thinkers as thinking
from gammonhall.service.thinkers import Thinkers

TOURNE = gammonhall.variant("tourne-case")
POSITION, DICE = "0,2,5/0,3,7 W", (2, 1)


@pytest.fixture
def thinkers():
    running = Thinkers()
    running.start()
    yield running
    running.close()


@pytest.fixture
def workers():
    """Lists the child processes that are new since the test began."""
    before = set(psutil.Process().children())
    return lambda: [child for child in psutil.Process().children() if child not in before]


def choose(thinkers, position=POSITION, dice=DICE, level=5, **more):
    return asyncio.run(thinkers.choose("tourne-case", level, position, dice, **more))


def best_play(score=None, **more):
    return str(gammonhall.bot("tourne-case").choose(TOURNE.parse(POSITION), DICE, score, **more))


def test_a_worker_starts_with_the_first_request_at_low_priority_and_ends_with_the_server(thinkers, workers):
    assert workers() == []
    assert choose(thinkers) == best_play()
    [worker] = workers()
    assert worker.nice() > os.nice(0) or worker.nice() == 19
    assert not any("llvmlite" in mapped.path for mapped in worker.memory_maps())
    thinkers.close()
    assert workers() == []
    with pytest.raises(RuntimeError, match="not running"):
        choose(thinkers)


def test_the_choice_can_be_narrowed_to_some_results(thinkers):
    worst, _ = gammonhall.bots.engine("tourne-case").rank(TOURNE.parse(POSITION), DICE)[-1]
    assert choose(thinkers, among=[str(worst.result)]) == str(worst) != best_play()


def test_a_bad_request_is_refused_and_the_worker_goes_on(thinkers, workers):
    choose(thinkers)
    before = workers()
    with pytest.raises(ValueError, match="not a Tourne-Case position"):
        choose(thinkers, position="nonsense\n")
    with pytest.raises(ValueError, match="not a score"):
        choose(thinkers, score=(0, 1))
    assert choose(thinkers) == best_play()
    assert workers() == before


def test_a_worker_that_dies_is_replaced(thinkers, workers):
    choose(thinkers)
    [first] = workers()
    first.kill()
    assert choose(thinkers) == best_play()
    assert len(workers()) == 1
    assert not first.is_running()


def test_a_stuck_worker_is_replaced(thinkers, workers, monkeypatch):
    choose(thinkers)
    [first] = workers()
    first.suspend()
    limits = iter([0.05])
    select = thinking.selectors.DefaultSelector.select

    def impatient_once(selector, timeout=None):
        return select(selector, next(limits, timeout) if timeout == thinking.TIME_LIMIT else timeout)

    monkeypatch.setattr(thinking.selectors.DefaultSelector, "select", impatient_once)
    assert choose(thinkers) == best_play()
    assert not first.is_running()


def test_a_request_that_has_waited_too_long_is_answered_without_search(thinkers, monkeypatch):
    bot, score = gammonhall.bot("tourne-case"), (1, 2)
    position, dice = TOURNE.parse("0,2,5/0,10,11 W"), (6, 5)
    assert bot.choose(position, dice, score) != bot.choose(position, dice, score, hurry=True)
    monkeypatch.setattr(thinking, "PATIENCE", -1)
    assert choose(thinkers, str(position), dice, score=score) == str(bot.choose(position, dice, score, hurry=True))
    monkeypatch.setattr(thinking, "PATIENCE", 600)
    assert choose(thinkers, str(position), dice, score=score) == str(bot.choose(position, dice, score))


def test_bots_play_while_another_process_compiles(thinkers, tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    rules, opening = gammonhall.variant("team-gammon"), "24x8/18x8/1x8/7x8 SPBG"
    folder = cache.directory.__wrapped__()
    with (folder / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        play = asyncio.run(thinkers.choose("team-gammon", 5, opening, (3, 3)))
        assert play == str(gammonhall.bot("team-gammon").choose(rules.parse(opening), (3, 3), hurry=True))
        assert [path.name for path in folder.iterdir()] == ["lock"]
        thinkers.close()


def test_the_worker_leaves_by_itself_when_the_server_is_killed():
    script = f"""
import asyncio, sys
from gammonhall.service.thinkers import Thinkers
thinkers = Thinkers()
thinkers.start()
asyncio.run(thinkers.choose("tourne-case", 5, "{POSITION}", {DICE}))
print("numba" in sys.modules, flush=True)
input()
"""
    with subprocess.Popen([sys.executable, "-c", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        assert server.stdout.readline() == b"False\n"
        [worker] = psutil.Process(server.pid).children()
        server.kill()
    deadline = time.monotonic() + 60
    while is_alive(worker):
        assert time.monotonic() < deadline
        time.sleep(0.02)


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
