"""The package as a user gets it: a wheel, in an environment of its own, outside the checkout."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.install.uv import LOCK, ROOT, uv
from tests.support.client import Client, http_client

pytestmark = pytest.mark.slow

DRAW = """
from gammonhall.features.ratings.service import MODEL
print([team[0].mu for team in MODEL.rate([[MODEL.rating(25)], [MODEL.rating(25)]], ranks=[0, 0])])
"""


@pytest.fixture
def install(tmp_path):
    """Gives the folder of the new environment's programs."""

    def into_new_environment(*options):
        uv("build", "--wheel", "--out-dir", tmp_path, ROOT)
        uv("venv", "--python", sys.executable, tmp_path / "venv")
        wheel = next(tmp_path.glob("*.whl"))
        uv("pip", "install", "--python", tmp_path / "venv", "--only-binary", ":all:", *options, wheel)
        return tmp_path / "venv/bin"

    return into_new_environment


def alone(programs):
    """No other Python and no checkout can be found from here."""
    return {"cwd": programs.parents[1], "env": {"PATH": str(programs), "HOME": os.environ["HOME"]}, "text": True}


@contextmanager
def serving(programs, *flags):
    command = [programs / "gammonhall", "serve", "--port", "0", "--bot-pause", "0", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **alone(programs)) as server:
        try:
            address = re.search(r"http://\S+(?=/)", server.stdout.readline())
            assert address, server.stderr.read()
            with http_client() as http:
                yield Client(address[0], http)
        finally:
            server.terminate()
            _, log = server.communicate()
    assert (server.returncode, log.count('"level": "error"')) == (0, 0), log


def test_the_wheel_runs_the_whole_site(install):
    programs = install("--constraints", LOCK)
    # As on macOS and Windows.
    uv("pip", "uninstall", "--python", programs.parent, "rjsmin", "rcssmin", "uvloop")
    # As on Linux for ARM.
    uv("pip", "uninstall", "--python", programs.parent, "bgsage")
    with serving(programs) as stranger:
        assert "Backgammon has no bots, hints or reviews on this host" in stranger.get("/").text
        play_and_browse(stranger.sign_up("Ada"))


def test_so_it_does_on_the_lowest_versions_that_it_declares(install, postgres_url):
    programs = install("--resolution", "lowest-direct", "--requirements", ROOT / "pyproject.toml")
    for flags in ([], ["--database", postgres_url, "--workers", "2"]):
        with serving(programs, *flags) as stranger:
            play_and_browse(stranger.sign_up("Ada"))
    assert subprocess.check_output([programs / "python", "-c", DRAW], **alone(programs)) == "[25.0, 25.0]\n"
    refused = subprocess.run([programs / "gammonhall", "serve", "--prot"], capture_output=True, **alone(programs))
    assert (refused.returncode, refused.stderr.count("\n")) == (2, 1)


def play_and_browse(ada):
    tables = [ada.open("tourne-case", "bot:5 bot:1"), ada.open("team-gammon", "bot:1 bot:2 bot:3 bot:1")]
    for table in tables:
        assert ada.wait_for(table, lambda view: view["result"])["result"]["reason"] == "home"
    with ada.socket(own := ada.open("tourne-case", "me me")) as live:
        played = ada.play(own)
        live.until(lambda message: message.get("turn") == played["turn"])
    watched = f"/t/{tables[0]['id']}"
    pages = ("/", watched, f"{watched}/review", "/rules/team-gammon", "/learn/tourne-case", "/analysis", "/lobby")
    files = {name for page in pages for name in re.findall(r'"(/static/[^"]+)"', ada.get(page).text)}
    assert len(files) > 30
    for path in (*pages, *files, "/api/push", "/openapi.json", "/metrics"):
        assert ada.get(path).status_code == 200, path
    assert '<html lang="fr"' in ada.request("GET", "/", headers={"Accept-Language": "fr"}).text
    assert ada.post("/api/guests", name="").json()["detail"] == "The name is empty."
