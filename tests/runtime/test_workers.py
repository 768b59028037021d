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
from gammonhall.runtime.workers import bots as thinking
from gammonhall.runtime.workers.bots import BotWorkers

TOURNE = gammonhall.variant("tourne-case")
POSITION, DICE = "0,2,5/0,3,7 W", (2, 1)


@pytest.fixture
def workers():
    running = BotWorkers()
    running.start()
    yield running
    running.close()


@pytest.fixture
def children():
    """Lists the child processes that are new since the test began."""
    before = set(psutil.Process().children())
    return lambda: [child for child in psutil.Process().children() if child not in before]


def choose(workers, position=POSITION, dice=DICE, level=5, **more):
    return asyncio.run(workers.choose("tourne-case", level, position, dice, **more))


def best_play(score=None, **more):
    return str(gammonhall.bot("tourne-case").choose(TOURNE.parse(POSITION), DICE, score, **more))


def test_a_worker_starts_with_the_first_request_at_low_priority_and_ends_with_the_server(workers, children):
    assert children() == []
    assert choose(workers) == best_play()
    [worker] = children()
    assert worker.nice() > os.nice(0) or worker.nice() == 19
    assert not any("llvmlite" in mapped.path for mapped in worker.memory_maps())
    workers.close()
    assert children() == []
    with pytest.raises(RuntimeError, match="not running"):
        choose(workers)


def test_the_choice_can_be_narrowed_to_some_results(workers):
    worst, _ = gammonhall.bots.engine("tourne-case").rank(TOURNE.parse(POSITION), DICE)[-1]
    assert choose(workers, among=[str(worst.result)]) == str(worst) != best_play()


def test_a_bad_request_is_refused_and_the_worker_goes_on(workers, children):
    choose(workers)
    before = children()
    with pytest.raises(ValueError, match="not a Tourne-Case position"):
        choose(workers, position="nonsense\n")
    with pytest.raises(ValueError, match="not a score"):
        choose(workers, score=(0, 1))
    assert choose(workers) == best_play()
    assert children() == before


def test_a_worker_that_dies_is_replaced(workers, children):
    choose(workers)
    [first] = children()
    first.kill()
    assert choose(workers) == best_play()
    assert len(children()) == 1
    assert not first.is_running()


def test_a_stuck_worker_is_replaced(workers, children, monkeypatch):
    choose(workers)
    [first] = children()
    first.suspend()
    limits = iter([0.05])
    select = thinking.selectors.DefaultSelector.select

    def impatient_once(selector, timeout=None):
        return select(selector, next(limits, timeout) if timeout == thinking.TIME_LIMIT else timeout)

    monkeypatch.setattr(thinking.selectors.DefaultSelector, "select", impatient_once)
    assert choose(workers) == best_play()
    assert not first.is_running()


def test_a_request_that_has_waited_too_long_is_answered_without_search(workers, monkeypatch):
    bot, score = gammonhall.bot("tourne-case"), (1, 2)
    position, dice = TOURNE.parse("0,2,5/0,10,11 W"), (6, 5)
    assert bot.choose(position, dice, score) != bot.choose(position, dice, score, hurry=True)
    monkeypatch.setattr(thinking, "PATIENCE", -1)
    assert choose(workers, str(position), dice, score=score) == str(bot.choose(position, dice, score, hurry=True))
    monkeypatch.setattr(thinking, "PATIENCE", 600)
    assert choose(workers, str(position), dice, score=score) == str(bot.choose(position, dice, score))


def test_bots_play_while_another_process_compiles(workers, tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    rules, opening = gammonhall.variant("team-gammon"), "24x8/18x8/1x8/7x8 SPBG"
    folder = cache.directory.__wrapped__()
    with (folder / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        play = asyncio.run(workers.choose("team-gammon", 5, opening, (3, 3)))
        assert play == str(gammonhall.bot("team-gammon").choose(rules.parse(opening), (3, 3), hurry=True))
        assert [path.name for path in folder.iterdir()] == ["lock"]
        workers.close()


def test_the_worker_leaves_by_itself_when_the_server_is_killed():
    script = f"""
import asyncio, sys
from gammonhall.runtime.workers.bots import BotWorkers
workers = BotWorkers()
workers.start()
asyncio.run(workers.choose("tourne-case", 5, "{POSITION}", {DICE}))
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
