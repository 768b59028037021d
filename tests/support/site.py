"""The real server on a loopback port, inside the test's process, so that the test controls its time and dice."""

import asyncio
import socket
import threading
from contextlib import ExitStack

import uvicorn
from sqlalchemy import update

from gammonhall.app.application import create_app
from gammonhall.app.server import configured, listen
from gammonhall.runtime.settings import Settings
from gammonhall.store.database import prepared
from gammonhall.store.engine import open_engine
from gammonhall.store.schema.core import heartbeat
from tests.support.client import PATIENCE, TEAM_SEATS, Client, eventually, http_client
from tests.support.process import QUICK
from tests.support.scripted import Dice, Time

_routes = {}
"""FastAPI prepares its routes at their first use, which takes longer than most tests, so sites share them."""


class Site:
    def __init__(self, time=None, dice=None, **settings):
        self.settings = Settings(**{"port": 0, **QUICK, **settings})
        self.time, self.dice = time or Time(), dice or Dice()
        self.port = self.settings.port
        self.http = http_client()
        self._running = None
        self.start()

    @property
    def url(self):
        """With the public URL's path, if there is one, and no last slash."""
        return f"http://127.0.0.1:{self.port}{self.settings.root}"

    @property
    def services(self):
        return self.app.state.services

    @property
    def core(self):
        return self.services.core

    @property
    def stranger(self):
        """A client with no identity."""
        return Client(self.url, self.http)

    def guest(self, name="Ada"):
        return self.stranger.guest(name)

    def four(self, **options):
        """A Team Gammon game that four guests have started: its id, and the guests by seat."""
        players = {seat: self.guest(name) for seat, name in zip(TEAM_SEATS, ("Ada", "Bo", "Cy", "Di"), strict=True)}
        table = players["silver"].open("team-gammon", "me open open open", **options)["id"]
        for seat in TEAM_SEATS[1:]:
            players[seat].do(table, "join", seat=seat)
        return table, players

    def run(self, coroutine):
        """Run a service's coroutine on the server's own loop."""
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(PATIENCE)

    def start(self):
        self._running = ExitStack()
        self._running.enter_context(prepared(self.settings.url))
        listener = self._running.enter_context(listen(self.settings.host, self.port))
        self.port = listener.getsockname()[1]
        self.app = create_app(self.settings, self.time, self.dice)
        self.app.router.routes[:] = _routes.setdefault(self.settings.root, self.app.router.routes)
        config = configured(lambda: self.app, self.settings, log_config=None, timeout_graceful_shutdown=2)
        self._server = uvicorn.Server(config)

        async def serve():
            self._loop = asyncio.get_running_loop()
            await self._server.serve([listener])

        self._thread = threading.Thread(target=lambda: asyncio.run(serve()), daemon=True)
        self._thread.start()
        eventually(lambda: self._server.started or not self._thread.is_alive(), "the server to start")
        assert self._server.started

    def stop(self):
        if self._running:
            self._server.should_exit = True
            self._thread.join(PATIENCE)
            self._running.close()
            self._running = None
            assert not self._thread.is_alive(), "the server has not stopped"

    def narrow_sockets(self):
        """Let the system hold little for each open connection, so that a slow reader is soon noticed."""
        for connection in list(self._server.server_state.connections):
            connection.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)

    def pretend_stopped_for(self, seconds):
        """Make the last sign of life that much older. Outages are measured in real time, which a test cannot skip."""
        engine = open_engine(self.settings.url)
        with engine.begin() as connection:
            connection.execute(update(heartbeat).values(at=heartbeat.c.at - seconds))
        engine.dispose()

    def restart(self):
        """A new server on the same port and database, with nothing in its memory."""
        self.stop()
        self.start()
