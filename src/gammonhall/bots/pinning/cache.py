"""Where compiled code is kept, shared by every process of this user."""

import hashlib
import os
import tempfile
from functools import cache
from importlib.metadata import version
from pathlib import Path


@cache
def directory() -> Path:
    """A writable folder for this very source: Numba by itself overlooks changes in the functions that one calls."""
    package = Path(__file__).parent
    sources = [
        package / f"{name}.py" for name in ("bear_off", "bits", "board", "features", "measures", "network", "race")
    ]
    sources += [package.parent / "dice.py", *sorted(package.glob("kernel/*.py"))]
    digest = hashlib.sha256(f"{package} {version('numba')}".encode())
    for source in sources:
        digest.update(source.read_bytes())
    home = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")  # noqa: PTH111 (Path's raises without a home)
    me = _user()
    shared_temp = Path(tempfile.gettempdir()) / f"gammonhall-{me}"
    for root in (Path(os.environ.get("NUMBA_CACHE_DIR") or home) / "gammonhall", shared_temp):
        try:
            root.mkdir(mode=0o700, parents=True, exist_ok=True)
            # Code is loaded from here, so a folder that somebody else has prepared will not do.
            if root.lstat().st_uid == me and os.access(root, os.W_OK):
                folder = root / digest.hexdigest()[:16]
                folder.mkdir(exist_ok=True)
                return folder
        except OSError:
            continue
    return Path(tempfile.mkdtemp(prefix="gammonhall-"))


def _user() -> int:
    """Whom a new file belongs to. On Windows that is always 0, and both folders are the user's own."""
    with tempfile.TemporaryFile() as file:
        return os.fstat(file.fileno()).st_uid
