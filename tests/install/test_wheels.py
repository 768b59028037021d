"""Nobody needs a compiler: every platform that the README names gets wheels, with the lock and without it."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from tests.install.uv import LOCK, ROOT, uv

PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
PLATFORMS = {
    "x86_64-manylinux_2_28": PYTHONS,
    "aarch64-manylinux_2_28": PYTHONS,
    "aarch64-apple-darwin": PYTHONS,
    "x86_64-apple-darwin": PYTHONS[:3],
    "x86_64-pc-windows-msvc": PYTHONS,
}


@pytest.mark.slow
@pytest.mark.parametrize("platform", PLATFORMS)
def test_what_an_installer_chooses_has_wheels(platform):
    def check(python, lock):
        resolve = ["pip", "compile", "--python-platform", platform, "--python-version", python, "--no-header"]
        # In two steps, since an installer takes the newest release even if that means compiling it.
        chosen = uv(*resolve, *lock, "--no-annotate", ROOT / "pyproject.toml")
        assert "numba==" in chosen
        assert ("bgsage==" in chosen) == (python != "3.15" and platform != "aarch64-manylinux_2_28")
        uv(*resolve, "--only-binary", ":all:", "--no-deps", "-", input=chosen)

    with ThreadPoolExecutor(5) as pool:
        for lock in (["--constraints", LOCK], []):
            list(pool.map(partial(check, lock=lock), PLATFORMS[platform]))


def test_the_lock_names_no_index():
    requirements = [line for line in LOCK.read_text().splitlines() if not line.startswith("#")]
    assert "://" not in LOCK.read_text()
    assert [line for line in requirements if "==" not in line or line.startswith("-")] == []
