"""Registers the toy game, and lays its two folders over the package's as if they had been added there."""

from pathlib import Path

from gammonhall.rules import VARIANTS
from gammonhall.web.rendering.assets import Asset, assets
from tests.support.toy import Toy

FOLDER = Path(__file__).parent


def add_toy(site, monkeypatch):
    monkeypatch.setitem(VARIANTS, Toy.name, Toy())
    for path in FOLDER.glob("static/games/toy/*"):
        monkeypatch.setitem(assets(), path.relative_to(FOLDER / "static").as_posix(), Asset(path))
    for pages in site.app.state.templates.values():
        monkeypatch.setattr(pages.loader, "searchpath", [*pages.loader.searchpath, str(FOLDER / "templates")])
