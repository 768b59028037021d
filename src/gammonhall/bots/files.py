"""Where the bots' tables and weights are kept. The server imports this, so it must not load NumPy."""

import hashlib
import tempfile
from importlib.metadata import version
from pathlib import Path
from typing import Any

from gammonhall.rules import Rules

DATA = Path(__file__).parent / "data"


def fingerprint(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()[:12]


def package_version(rules: Rules[Any]) -> str:
    """The fingerprint of an engine whose weights come with another package."""
    return f"{rules.engine_package} {version(str(rules.engine_package))}"


def save_arrays(path: Path, arrays: dict[str, Any], *, small: bool = True) -> None:
    """Replace the file in one step, so that an interrupted write loses nothing."""
    import numpy as np

    partial = path.with_name(path.name + ".partial")
    with partial.open("wb") as file:
        (np.savez_compressed if small else np.savez)(file, **arrays)
    partial.replace(path)


def make_folder(folder: Path) -> None:
    """Fail now, and not after the long work whose result belongs there."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise ValueError(f"Cannot write to the folder {folder}: {error.strerror}.") from error
