import asyncio
import os
import subprocess
import sys
import threading
from contextlib import closing
from functools import partial

import psutil
import pytest
from filelock import FileLock

import gammonhall
from gammonhall.bots.pinning import cache
from gammonhall.rules.stakes import Stakes
from gammonhall.rules.stakes_question import Question
from gammonhall.runtime import workers as module
from gammonhall.runtime.workers import Workers, pool
from gammonhall.runtime.workers.pool import Pool, WorkerError
from gammonhall.runtime.workers.process import Priority
from tests.support.client import PATIENCE, eventually
from tests.support.workers import has_ended, workers_of

TOURNE = gammonhall.variant("tourne-case")
POSITION, DICE = "0,2,5/0,10,11 W", (6, 5)


@pytest.fixture
def run():
    with asyncio.Runner() as runner:
        yield runner.run


@pytest.fixture
def workers(run):
    with closing(Workers()) as running:
        yield running


@pytest.fixture
def two(run):
    with closing(Pool(2, Priority.LOW, PATIENCE)) as running:
        yield running


async def choose_play(workers, variant, level, position, dice, score=None, among=None, due_in=0):
    stakes = Stakes(9, {"white": 9 - score[0], "black": 9 - score[1]}) if score else Stakes()
    question = Question(variant, level, 1, position, "white", stakes, dice, among=among)
    return (await workers.answer(question, due_in)).choice


def best_play(score=None, **more):
    return str(gammonhall.bot("tourne-case").choose(TOURNE.parse(POSITION), DICE, score, **more))


def test_workers_start_with_their_first_job_below_the_server_and_analysis_below_the_bots(real_workers, workers, run):
    me = psutil.Process()
    assert workers_of(me) == []
    assert run(choose_play(workers, "tourne-case", 5, POSITION, DICE)) == best_play()
    [bots] = workers_of(me)
    assert not any("llvmlite" in mapped.path for mapped in bots.memory_maps())
    analysis = psutil.Process(run(workers.analysis.run(0, os.getpid)))
    assert (bots.nice(), analysis.nice()) == (min(me.nice() + 5, 19), min(me.nice() + 12, 19))
    workers.close()
    assert workers_of(me) == []
    with pytest.raises(WorkerError, match="stopped"):
        run(choose_play(workers, "tourne-case", 5, POSITION, DICE))


def test_a_worker_outlives_an_error_and_is_replaced_when_it_dies_or_hangs(real_workers, two, run):
    first = run(two.run(0, os.getpid))
    with pytest.raises(ValueError, match="not a Tourne-Case position"):
        run(two.run(0, partial(TOURNE.parse, "nonsense")))
    assert run(two.run(0, os.getpid)) == first
    psutil.Process(first).kill()
    second = psutil.Process(run(two.run(0, os.getpid)))
    second.suspend()

    async def ask_impatiently_once():
        two.time_limit = 0.05
        asyncio.get_running_loop().call_later(0.01, setattr, two, "time_limit", PATIENCE)
        return await two.run(0, os.getpid)

    assert run(ask_impatiently_once()) not in (first, second.pid)
    eventually(lambda: has_ended(second), "the stuck worker to be killed")


@pytest.mark.slow
def test_a_job_that_kills_every_worker_is_given_up_and_the_next_is_done(real_workers, two, run):
    with pytest.raises(WorkerError, match="3 times"):
        run(two.run(0, partial(os._exit, 1)))
    assert run(two.run(0, partial(abs, -1))) == 1


def test_the_most_urgent_job_goes_next_and_an_unwanted_one_is_dropped(run):
    done = []

    async def ask_all(one):
        ranks = {"begun": 9, "late": 5, "unwanted": 0, "urgent": 1, "later": 5}
        asked = {name: asyncio.create_task(one.run(rank, partial(done.append, name))) for name, rank in ranks.items()}
        await asyncio.sleep(0)
        asked["unwanted"].cancel()
        await asked["later"]

    run(ask_all(Pool(1, Priority.LOW, PATIENCE)))
    assert done == ["begun", "urgent", "late", "later"]


def test_the_pool_grows_only_for_a_lasting_queue_and_shrinks_when_idle(run, monkeypatch):
    async def ask_at_once(jobs):
        await asyncio.gather(*(growing.run(0, job) for job in jobs))

    growing = Pool(2, Priority.LOW, PATIENCE, keep=1)
    monkeypatch.setattr(pool, "SETTLING", 0)
    monkeypatch.setattr(pool, "BACKLOG", PATIENCE)
    run(ask_at_once([int] * 4))
    assert len(growing) == 1

    growing = Pool(2, Priority.LOW, PATIENCE, keep=1)
    monkeypatch.setattr(pool, "BACKLOG", 0)
    run(ask_at_once([partial(threading.Barrier(2).wait, PATIENCE)] * 4))
    assert len(growing) == 2
    monkeypatch.setattr(pool, "IDLE", 0)
    run(ask_at_once([int] * 2))
    run(asyncio.sleep(0.01))
    assert len(growing) == 1


def test_a_bot_plays_while_all_analysis_is_held_up(workers, run):
    async def play_meanwhile():
        release = threading.Event()
        review = asyncio.create_task(workers.analysis.run(0, partial(release.wait, PATIENCE)))
        await asyncio.sleep(0)
        play = await choose_play(workers, "tourne-case", 5, POSITION, DICE)
        release.set()
        return play, await review

    assert run(play_meanwhile()) == (best_play(), True)


def test_the_choice_can_be_narrowed_to_some_results(workers, run):
    worst, _ = gammonhall.bots.engine("tourne-case").rank(TOURNE.parse(POSITION), DICE)[-1]
    assert (
        run(choose_play(workers, "tourne-case", 5, POSITION, DICE, among=[str(worst.result)]))
        == str(worst)
        != best_play()
    )


def test_only_an_overdue_play_that_would_have_searched_is_hurried_and_counted(workers, run, monkeypatch):
    def choose(level=5, **more):
        return run(choose_play(workers, "tourne-case", level, POSITION, DICE, **more))

    score = (1, 2)
    monkeypatch.setattr(module, "PATIENCE", -1)
    assert choose(score=score, due_in=3600) == best_play(score)
    choose(4, score=score)
    choose()
    assert (workers.plays, workers.hurried) == (3, 0)
    assert choose(score=score) == best_play(score, hurry=True) != best_play(score)
    assert (workers.plays, workers.hurried) == (4, 1)


def test_bots_play_while_another_process_compiles(real_workers, workers, run, tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    rules, opening = gammonhall.variant("team-gammon"), "24x8/18x8/1x8/7x8 SPBG"
    folder = cache.directory.__wrapped__()
    with FileLock(folder / "lock"):
        play = run(choose_play(workers, "team-gammon", 5, opening, (3, 3)))
        assert play == str(gammonhall.bot("team-gammon").choose(rules.parse(opening), (3, 3), hurry=True))
        assert ([path.name for path in folder.iterdir()], workers.hurried) == (["lock"], 1)
        workers.close()


def test_a_busy_worker_leaves_by_itself_when_the_server_is_killed():
    script = """
import asyncio, functools
from gammonhall.runtime.workers import Workers
work = "import time; print('busy', flush=True); time.sleep(3600)"
asyncio.run(Workers().analysis.run(0, functools.partial(exec, work)))
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as server:
        assert server.stdout.readline() == b"busy\n"
        [worker] = workers_of(psutil.Process(server.pid))
        server.kill()
    eventually(lambda: has_ended(worker), "the worker to end")
