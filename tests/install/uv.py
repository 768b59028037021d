import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[2]
LOCK = ROOT / "constraints.txt"


def uv(*words, input=None):
    """Outside the checkout, whose settings for uv a user does not have."""
    command = [sys.executable, "-m", "uv", "--quiet", "--no-python-downloads", *map(str, words)]
    done = subprocess.run(command, input=input, capture_output=True, text=True, cwd=tempfile.gettempdir())
    assert done.returncode == 0, f"{words}\n{done.stderr}"
    return done.stdout
