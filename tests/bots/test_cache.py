import os
import tempfile

import pytest

from gammonhall.bots.pinning import cache


@pytest.fixture
def directory(tmp_path, monkeypatch):
    monkeypatch.delenv("NUMBA_CACHE_DIR", raising=False)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    return cache.directory.__wrapped__


def test_compiled_code_goes_to_the_users_cache_and_not_into_the_install(directory, tmp_path):
    assert directory().parent == tmp_path / "home" / "gammonhall"


def test_without_a_writable_home_processes_still_share_one_folder(directory, tmp_path):
    (tmp_path / "home").write_text("not a folder")
    assert directory() == directory()
    assert directory().parent == tmp_path / f"gammonhall-{os.getuid()}"


def test_no_code_is_loaded_from_a_folder_of_somebody_elses(directory, tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "_user", lambda: os.getuid() + 1)
    assert directory().parent == tmp_path
