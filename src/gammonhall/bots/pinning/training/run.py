"""A training run: its settings, its schedule and its checkpoints."""

import json
import time
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np

from gammonhall.bots.files import make_folder, save_arrays
from gammonhall.bots.pinning.network import Network
from gammonhall.bots.pinning.training.learner import Learner

GAMES_PER_ROUND = 512
SECONDS_PER_CHECKPOINT = 30


@dataclass(frozen=True)
class Settings:
    games: int = 1_000_000
    hidden: int = 256
    second: int = 64
    plain: bool = False
    rate: float = 0.003
    """Holds for half of the games, then falls in a straight line to a hundredth."""
    trace: float = 0.75
    batch: int = 4096
    seed: int = 1


class Run:
    """Lives in a folder: `checkpoint.npz` to resume from, and `network.npz`, the weights alone, to play with."""

    def __init__(self, folder: Path, changes: Mapping[str, Any], start: Path | None = None) -> None:
        """Settings that `changes` leaves out are the checkpoint's, or else the defaults."""
        make_folder(folder)
        self.weights, self._checkpoint = folder / "network.npz", folder / "checkpoint.npz"
        self.played, resuming = 0, self._checkpoint.exists()
        if resuming:
            self.network = Network.load(self._checkpoint)
        elif start:
            self.network = Network.load(start)
        else:
            new = Settings(**changes)
            self.network = Network.random(new.hidden, new.second, plain=new.plain, seed=new.seed)
        self._learner = Learner(self.network)
        stored = self._resume() if resuming else {}
        first, second, _ = self.network
        shape = {"hidden": first.shape[1], "second": second.shape[1], "plain": self.network.plain}
        for name, value in shape.items():
            if changes.get(name, value) != value:
                raise ValueError(f"The network to go on from has {name} {value}, which cannot become {changes[name]}.")
        self.settings = Settings(**{**stored, **changes, **shape})

    def _resume(self) -> dict[str, Any]:
        """Take up the checkpoint's progress, and return its settings."""
        with np.load(self._checkpoint) as stored:
            if "played" not in stored:
                raise ValueError(f"{self._checkpoint} holds weights but no run: start a new folder from it.")
            self.played = int(stored["played"])
            # A checkpoint of weights and progress alone opens too: the optimiser then starts afresh.
            if "luck" in stored:
                self._learner.recall(stored)
            return dict(json.loads(str(stored["settings"])))

    def rounds(self, threads: int) -> Iterator[float]:
        """Train to the end, yielding each round's root mean square error."""
        settings, learner, saved = self.settings, self._learner, time.monotonic()
        with ThreadPoolExecutor(threads) as pool:
            while self.played < settings.games:
                games = min(GAMES_PER_ROUND, settings.games - self.played)
                random = np.random.default_rng([settings.seed, self.played])
                rate = settings.rate * min(1, 0.01 + 2 * (1 - self.played / settings.games))
                error = learner.fit(pool, learner.play(pool, games, settings.trace, random), settings.batch, rate)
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
        save_arrays(self._checkpoint, {**self.network._asdict(), **self._learner.memory(), **progress})
        self.network.save(self.weights, settings)
