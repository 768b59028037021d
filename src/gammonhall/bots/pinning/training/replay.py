"""The lessons of the latest rounds. They cost far more to make than to learn, so each is learnt several times."""

from pathlib import Path

import numpy as np

from gammonhall.bots.files import make_folder, save_arrays
from gammonhall.bots.pinning.training.lessons import Lessons, joined

_TIMES = 2
MOST_ROUNDS = 128


class Replay:
    """A file for each round, so that a checkpoint need not write them all again."""

    def __init__(self, folder: Path, played: int) -> None:
        """Takes up the rounds that had begun before `played` games."""
        make_folder(folder)
        self._folder, self._rounds = folder, dict[Path, Lessons]()
        for path in sorted(folder.glob("*.npz")):
            if path < self._file(played):
                with np.load(path) as stored:
                    self._rounds[path] = Lessons(**stored)

    def _file(self, played: int) -> Path:
        return self._folder / f"{played:012}.npz"

    def add(self, played: int, lessons: Lessons) -> None:
        """Older rounds make room: they stay for half of the run so far, while their targets are still good."""
        save_arrays(self._file(played), lessons._asdict(), small=False)
        self._rounds[self._file(played)] = lessons
        recent = [path for path in self._rounds if path >= self._file(played // 2)]
        self._rounds = {path: self._rounds[path] for path in recent[-MOST_ROUNDS:]}

    def tidy(self, *, finished: bool) -> None:
        """After a checkpoint, delete what it does not need."""
        if finished:
            self._rounds.clear()
        for path in set(self._folder.glob("*.npz")) - set(self._rounds):
            path.unlink()

    def due(self) -> Lessons:
        """The next stretch of every round, so that a lesson comes back at even intervals."""
        stretches = []
        for age, lessons in enumerate(reversed(self._rounds.values())):
            count = len(lessons.boards)
            share = -(-_TIMES * count // len(self._rounds))
            stretches.append(lessons.some(np.arange(age * share, (age + 1) * share) % count))
        return joined(stretches)
