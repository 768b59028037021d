"""Bots' thinking, kept out of the server's process: one low-priority worker for each game that has a bot."""

import asyncio
import contextlib
import json
import logging
import os
import selectors
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from gammonhall import rules

PATIENCE = 0.5
"""Seconds that a request may wait its turn. After that it is answered without search, so that no queue builds up."""
TIME_LIMIT = 60.0
"""Seconds of silence after which a worker is taken for stuck, and replaced."""
_ATTEMPTS = 3

log = logging.getLogger(__name__)


class _Worker:
    """A child process, and the one thread that talks to it. The child starts with the first request."""

    def __init__(self, variant: str) -> None:
        self.variant = variant
        self.thread = ThreadPoolExecutor(1, f"worker-{variant}")
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()
        self._closed = False

    def ask(self, request: dict[str, Any], since: float) -> str:
        for _ in range(_ATTEMPTS):
            answer = self._exchange({**request, "hurry": time.monotonic() - since > PATIENCE})
            if answer is None:
                self._end_process()
            elif "error" in answer:
                raise ValueError(answer["error"])
            else:
                return answer["play"]
        raise RuntimeError(f"The {self.variant} bots' worker failed {_ATTEMPTS} times running.")

    def _exchange(self, request: dict[str, Any]) -> dict[str, str] | None:
        process = self._running_process()
        assert process.stdin
        assert process.stdout
        with contextlib.suppress(OSError, ValueError), selectors.DefaultSelector() as selector:
            process.stdin.write(json.dumps(request).encode() + b"\n")
            process.stdin.flush()
            selector.register(process.stdout, selectors.EVENT_READ)
            if selector.select(TIME_LIMIT):
                return dict(json.loads(process.stdout.readline()))
        if not self._closed:
            log.warning("The %s bots' worker did not answer, and is being replaced.", self.variant)
        return None

    def _running_process(self) -> subprocess.Popen[bytes]:
        with self._lock:
            if self._closed:
                raise RuntimeError("The bots have been stopped.")
            if self._process is None:
                command = [sys.executable, "-P", "-m", "gammonhall.runtime.workers.bots_process", self.variant]
                environment = {**os.environ, "OPENBLAS_NUM_THREADS": "1"}
                self._process = subprocess.Popen(
                    command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment
                )
            return self._process

    def _end_process(self) -> None:
        with self._lock:
            process, self._process = self._process, None
        if process:
            with contextlib.suppress(OSError), process:
                process.kill()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self._process:
                self._process.kill()
        self.thread.shutdown(cancel_futures=True)
        self._end_process()


class BotWorkers:
    def __init__(self) -> None:
        self._workers: dict[str, _Worker] = {}

    def start(self) -> None:
        """Take requests from now on. Nothing is spawned, loaded or compiled until a game's first bot has to play."""
        self._workers = self._workers or {variant: _Worker(variant) for variant in rules.VARIANTS}

    async def choose(
        self,
        variant: str,
        level: int,
        position: str,
        dice: tuple[int, int],
        *,
        score: tuple[int, int] | None = None,
        among: Sequence[str] | None = None,
    ) -> str:
        """The bot's play as text. `score` is as for `Bot.choose`; `among` holds the positions it may play to."""
        worker = self._workers.get(rules.variant(variant).name)
        if worker is None:
            raise RuntimeError("The bots are not running.")
        request = {"level": level, "position": position, "dice": dice, "score": score}
        request["among"] = None if among is None else list(among)
        return await asyncio.wrap_future(worker.thread.submit(worker.ask, request, time.monotonic()))

    def close(self) -> None:
        workers, self._workers = self._workers, {}
        for worker in workers.values():
            worker.close()
