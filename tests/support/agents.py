"""Agents that are online at a test's site, each in a thread of its own."""

import asyncio
import threading
import time
from contextlib import suppress

import pytest

import gammonhall
from gammonhall.agents.identity import token_for
from gammonhall.agents.online import Online
from gammonhall.agents.site import Site
from tests.support.client import PATIENCE, Client, eventually


class First:
    """It makes the first legal play, and takes but never doubles."""

    def __init__(self, game, before=lambda: None):
        self.rules, self.before, self.asked = gammonhall.variant(game), before, []

    def choose(self, position, dice, stakes):
        self.asked.append((str(position), stakes))
        self.before()
        return self.rules.legal_plays(position, dice)[0]

    def doubles(self, position, stakes):
        return False

    def takes(self, position, stakes):
        self.asked.append((str(position), stakes))
        return True


@pytest.fixture
def online(site, tmp_path):
    """Starts a bot in a thread, and gives a client with its identity."""
    running = []

    def start(name, *agents, tables=10, ladder=0, tournaments=False):
        reached = Site(site.url, token := token_for(Site(site.url), name, tmp_path / name))
        # A site closes the sockets that a player opens within this time of a change to their account.
        time.sleep(0.1)
        me, loop = reached.call("GET", "/api/me"), asyncio.new_event_loop()
        by_game = {agent.rules.name: agent for agent in agents}
        task = loop.create_task(
            Online(reached, me, by_game, tables=tables, ladder=ladder, tournaments=tournaments).run()
        )

        def run():
            with suppress(asyncio.CancelledError):
                loop.run_until_complete(task)

        running.append((loop, task, thread := threading.Thread(target=run)))
        thread.start()
        eventually(lambda: name in listed(site), "the bot to be listed")
        return Client(site.url, site.http, token, me["id"], name)

    yield start
    for loop, task, thread in running:
        loop.call_soon_threadsafe(task.cancel)
        thread.join(PATIENCE)
        loop.close()
        assert task.cancelled()


def listed(site):
    return {bot["name"]: bot["games"] for bot in site.stranger.get("/api/lobby/bots").json()["items"]}
