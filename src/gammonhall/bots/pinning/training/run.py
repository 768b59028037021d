"""A training run: its settings, its schedule and its checkpoints."""

import json
import time
from collections.abc import Iterator, Mapping
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import asdict, dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np

from gammonhall.bots.files import make_folder, save_arrays
from gammonhall.bots.pinning.games import TEAM_GAMMON, Game, game_named
from gammonhall.bots.pinning.kernel.batches import KernelBackend
from gammonhall.bots.pinning.network import Network
from gammonhall.bots.pinning.training.learner import Learner
from gammonhall.bots.pinning.training.lessons import joined, lessons
from gammonhall.bots.pinning.training.replay import Replay
from gammonhall.bots.pinning.training.resizing import resized

GAMES_PER_ROUND = 512
SECONDS_PER_CHECKPOINT = 30
_TASKS = 16
"""The pieces into which work is cut for the threads, however many those are."""


@dataclass(frozen=True)
class Settings:
    game: str = TEAM_GAMMON.name
    games: int = 200_000
    hidden: int = 256
    second: int = 64
    plain: bool = False
    rate: float = 0.003
    """Holds for half of the games, then falls in a straight line to a hundredth."""
    trace: float = 0.75
    batch: int = 4096
    seed: int = 1
    is_trained: bool = False
    """Whether the run began from a trained network."""

    def rate_after(self, played: int) -> float:
        return self.rate * min(1, 0.01 + 2 * (1 - played / self.games))

    def trace_after(self, played: int) -> float:
        """A new network's guesses are worthless, so it first learns from how its games end."""
        return self.trace if self.is_trained else max(self.trace, 1 - played / 200_000)


def _progress(checkpoint: Path) -> dict[str, Any]:
    try:
        with np.load(checkpoint) as file:
            stored = dict(file)
    except (OSError, ValueError, TypeError, EOFError, BadZipFile) as error:
        raise ValueError(f"{checkpoint} is not the checkpoint of a run.") from error
    if "played" not in stored:
        raise ValueError(f"{checkpoint} holds weights but no run: start a new folder from it.")
    return stored


def _first_network(game: Game, settings: Settings, start: Path | str | None) -> Network:
    if start:
        return Network.load(game, game.weights if start == "shipped" else Path(start))
    return Network.random(game, settings.hidden, settings.second, plain=settings.plain, seed=settings.seed)


def _shape(network: Network) -> dict[str, Any]:
    return {"hidden": network.first.shape[1], "second": network.second.shape[1], "plain": network.sight.plain}


class Run:
    """Lives in a folder: `checkpoint.npz` and `lessons/` to resume from, and `network.npz` to play with."""

    def __init__(self, folder: Path, changes: Mapping[str, Any], start: Path | str | None = None) -> None:
        """Settings that `changes` leaves out are the checkpoint's, or else the defaults."""
        make_folder(folder)
        self.weights, self._checkpoint = folder / "network.npz", folder / "checkpoint.npz"
        stored = _progress(self._checkpoint) if self._checkpoint.exists() else {}
        self.played = int(stored.get("played", 0))
        settings = Settings(**{"is_trained": bool(start), **json.loads(str(stored.get("settings", "{}"))), **changes})
        self._game = game = game_named(settings.game)
        self._guide = Network.load(game, game.baseline)
        self.network = _first_network(game, settings, self._checkpoint if stored else start)
        widths = {name: changes.get(name, value) for name, value in _shape(self.network).items() if name != "plain"}
        if not stored and not widths.items() <= _shape(self.network).items():
            random = np.random.default_rng(settings.seed)
            boards = lessons(game, KernelBackend(self.network, self._guide), 0, GAMES_PER_ROUND // 2, random).boards
            self.network = resized(self.network, boards.astype(np.int64), random=random, **widths)
        for name, value in _shape(self.network).items():
            if changes.get(name, value) != value:
                raise ValueError(f"The network to go on from has {name} {value}, which cannot become {changes[name]}.")
        self.settings = replace(settings, **_shape(self.network))
        self._learner, self._replay = Learner(self.network), Replay(folder / "lessons", self.played)
        # A checkpoint of weights and progress alone opens too: the optimiser then starts afresh.
        if "layer0_weights" in stored:
            self._learner.recall(stored)

    def _round(self, pool: Executor, games: int) -> float:
        settings, random = self.settings, np.random.default_rng([self.settings.seed, self.played])
        backend = KernelBackend(self.network, self._guide)
        shares = [len(range(first, games, _TASKS)) for first in range(min(_TASKS, games))]
        play = partial(lessons, self._game, backend, settings.trace_after(self.played))
        new = joined(pool.map(play, shares, random.spawn(len(shares))))
        self._replay.add(self.played, new.some(random.permutation(len(new.boards))))
        due, rate = self._replay.due(), settings.rate_after(self.played)
        batches = np.array_split(random.permutation(len(due.boards)), max(1, round(len(due.boards) / settings.batch)))
        return float(np.sqrt(np.mean([self._learner.step(pool, *due.some(batch), rate) for batch in batches])))

    def rounds(self, threads: int) -> Iterator[float]:
        """Train to the end, yielding each round's root mean square error."""
        settings, saved = self.settings, time.monotonic()
        with ThreadPoolExecutor(threads) as pool:
            while self.played < settings.games:
                games = min(GAMES_PER_ROUND, settings.games - self.played)
                error = self._round(pool, games)
                if not np.isfinite(error):
                    raise ValueError("The weights have run away: resume from the checkpoint with a lower rate.")
                self.played += games
                if self.played == settings.games or time.monotonic() - saved > SECONDS_PER_CHECKPOINT:
                    self.save()
                    saved = time.monotonic()
                yield error

    def save(self) -> None:
        settings = json.dumps(asdict(self.settings))
        progress = {"played": self.played, "settings": settings}
        save_arrays(self._checkpoint, {**self.network._asdict(), **self._learner.memory(), **progress}, small=False)
        self.network.save(self.weights, settings)
        self._replay.tidy(finished=self.played >= self.settings.games)
