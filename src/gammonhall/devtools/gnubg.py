"""GNU Backgammon, as a second opinion for tests and benchmarks."""

import os
import shutil
import subprocess
import tempfile


def gnubg(*commands: str) -> str:
    """What it prints for these commands, in English and with none of the user's settings."""
    program = shutil.which("gnubg") or shutil.which("gnubg", path="/usr/games")
    if program is None:
        raise ValueError("GNU Backgammon is not installed. On Debian: sudo apt-get install gnubg")
    with tempfile.TemporaryDirectory() as home:
        return subprocess.run(
            [program, "--tty", "--quiet", "--no-rc"],
            input="\n".join(["set confirm new off", "set confirm save off", *commands, ""]),
            env={**os.environ, "HOME": home, "LC_ALL": "C.UTF-8", "LANGUAGE": "C"},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            check=True,
        ).stdout
