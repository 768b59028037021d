import sys

import pytest

from gammonhall.cli import main


@pytest.fixture
def admin(site, monkeypatch, capsys):
    """Runs `gammonhall admin` beside the running site, and gives its status and output."""

    def run(*words):
        settings = site.settings
        where = ["--database", settings.database] if settings.database else ["--data", str(settings.data)]
        monkeypatch.setattr(sys, "argv", ["gammonhall", "admin", *words, *where])
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code or 0, "".join(capsys.readouterr())

    return run
