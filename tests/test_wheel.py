"""The package as a user gets it: a wheel, in an environment of its own, outside the checkout."""

import os
import re
import subprocess
import sys
from pathlib import Path

from tests.support.client import Client, http_client

ROOT = Path(__file__).parents[1]


def uv(*words):
    subprocess.run([sys.executable, "-m", "uv", "--quiet", *map(str, words)], check=True)


def test_the_wheel_runs_the_whole_site(tmp_path):
    uv("build", "--wheel", "--out-dir", tmp_path, ROOT)
    uv("venv", "--python", sys.executable, tmp_path / "venv")
    wheel = next(tmp_path.glob("*.whl"))
    uv("pip", "install", "--python", tmp_path / "venv", "--constraints", ROOT / "constraints.txt", wheel)
    command = [tmp_path / "venv/bin/gammonhall", "serve", "--port", "0", "--bot-pause", "0"]
    environment = {"PATH": str(tmp_path / "venv/bin"), "HOME": os.environ.get("HOME", str(tmp_path))}
    with subprocess.Popen(command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http://\S+(?=/)", server.stdout.readline())[0]
            with http_client() as http:
                play_and_browse(Client(url, http).sign_up("Ada"))
        finally:
            server.terminate()
    assert server.returncode == 0


def play_and_browse(ada):
    tables = [ada.open("tourne-case", "bot:5 bot:1"), ada.open("team-gammon", "bot:1 bot:2 bot:3 bot:1")]
    for table in tables:
        assert ada.wait_for(table, lambda view: view["result"])["result"]["reason"] == "home"
    played = f"/t/{tables[0]['id']}"
    pages = ("/", played, f"{played}/review", "/rules/team-gammon", "/learn/tourne-case", "/analysis", "/lobby")
    files = {name for page in pages for name in re.findall(r'"(/static/[^"]+)"', ada.get(page).text)}
    assert len(files) > 50
    for path in (*pages, *files, "/api/push"):
        assert ada.get(path).status_code == 200, path
    assert '<html lang="fr"' in ada.request("GET", "/", headers={"Accept-Language": "fr"}).text
