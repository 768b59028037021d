"""A training run: its settings, its schedule and its checkpoints."""

import json
import time
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np

from gammonhall.bots.files import make_folder, save_arrays
from gammonhall.bots.pinning.games import TEAM_GAMMON, Game, game_named
from gammonhall.bots.pinning.network import Network
from gammonhall.bots.pinning.training.learner import Learner

GAMES_PER_ROUND = 512
SECONDS_PER_CHECKPOINT = 30


@dataclass(frozen=True)
class Settings:
    game: str = TEAM_GAMMON.name
    games: int = 1_000_000
    hidden: int = 256
    second: int = 64
    plain: bool = False
    rate: float = 0.003
    """Holds for half of the games, then falls in a straight line to a hundredth."""
    trace: float = 0.75
    batch: int = 4096
    seed: int = 1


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


class Run:
    """Lives in a folder: `checkpoint.npz` to resume from, and `network.npz`, the weights alone, to play with."""

    def __init__(self, folder: Path, changes: Mapping[str, Any], start: Path | str | None = None) -> None:
        """Settings that `changes` leaves out are the checkpoint's, or else the defaults."""
        make_folder(folder)
        self.weights, self._checkpoint = folder / "network.npz", folder / "checkpoint.npz"
        stored = _progress(self._checkpoint) if self._checkpoint.exists() else {}
        self.played = int(stored.get("played", 0))
        settings = Settings(**{**json.loads(str(stored.get("settings", "{}"))), **changes})
        game = game_named(settings.game)
        self.network = _first_network(game, settings, self._checkpoint if stored else start)
        self._learner = Learner(game, self.network)
        # A checkpoint of weights and progress alone opens too: the optimiser then starts afresh.
        if "luck" in stored:
            self._learner.recall(stored)
        first, second, _ = self.network
        shape: dict[str, Any] = {"hidden": first.shape[1], "second": second.shape[1], "plain": self.network.sight.plain}
        for name, value in shape.items():
            if changes.get(name, value) != value:
                raise ValueError(f"The network to go on from has {name} {value}, which cannot become {changes[name]}.")
        self.settings = replace(settings, **shape)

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
