"""Games by mouse in Firefox and WebKit. Pictures of each step are left in the test's temporary folder."""

import json
from contextlib import ExitStack

import pytest

from tests.browser.other.drivers import Firefox, WebKit
from tests.support.client import eventually, first_play

pytestmark = pytest.mark.slow

# Every seat is bearing off, and needs at least two turns more.
RACE = "6x2,5x2,2x2/6x2,4x2,1x2/19x2,20x2,23x2/19x2,21x2,24x2 SPBG"
AFTER_PAINTING = "(self.painted = false, requestAnimationFrame(() => requestAnimationFrame(() => painted = true)))"
NOTE_ERRORS = """(self.errors = [], ["error", "unhandledrejection"].forEach((type) =>
    addEventListener(type, (event) => errors.push(String(event.message ?? event.reason)))))"""


class Visitor:
    def __init__(self, driver, folder):
        self.driver, self._folder = driver, folder

    def element(self, selector, then=""):
        return self.driver.value(f"document.querySelector({json.dumps(selector)}){then}")

    def sees(self, selector):
        """Gives the element's middle, once it is on the screen."""
        middle = "?.getBoundingClientRect().toJSON()"
        box = eventually(lambda: (box := self.element(selector, middle)) and box["width"] and box, selector)
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def clicks(self, selector):
        self.driver.click(*self.sees(selector))

    def pictures(self, name):
        self.driver.value(AFTER_PAINTING)
        eventually(lambda: self.driver.value("painted"), "the page to be painted")
        picture = self.driver.picture().convert("RGB")
        picture.save(self._folder / f"{name}.png", compress_level=1)
        return picture

    def plays_to_the_end(self, site, table, seat):
        def own_turn(view):
            return view["result"] or (view["turn"] > turn and view["to_move"] == seat)

        turn = 0
        self.sees('#table[data-link="online"]')
        self.driver.value(NOTE_ERRORS)
        while not (view := site.stranger.wait_for(table, own_turn))["result"]:
            turn = view["turn"]
            self.sees(f'#table[data-mode="live"][data-turn="{turn}"]')
            # Where a browser cannot read the board's colours, it paints them black.
            assert self.pictures(view["variant"]).resize((50, 50)).tobytes().count(bytes(3)) < 100
            for step in first_play(view).split():
                for name, state in zip(step.split("/"), ("movable", "target"), strict=True):
                    self.clicks(f'.place[data-place="{name}"][data-state="{state}"]')
        self.sees(f'.board[data-position="{view["position"]}"]')
        self.sees("#result")
        self.pictures(f"{view['variant']}-result")
        assert view["result"]["reason"] == "home"
        assert self.driver.value("errors") == []


@pytest.fixture(params=[Firefox, WebKit])
def visitor(request, tmp_path):
    with ExitStack() as stack:
        (tmp_path / "home").mkdir()
        yield Visitor(request.param(stack, tmp_path / "home"), tmp_path)


def test_both_games_are_played_to_the_end_and_reviewed(site, visitor):
    driver = visitor.driver
    site.dice.seed(3)
    driver.resize(1280, 860)
    driver.go(site.url)
    visitor.sees(".board[data-position]")
    driver.value("""localStorage.setItem("gammonhall.speed", '"fast"')""")
    assert visitor.element("#too-old", ".hidden")
    visitor.pictures("front")
    visitor.clicks('[data-quick="tourne-case"]')
    table = eventually(lambda: driver.value("location.pathname").partition("/t/")[2], "the table")
    visitor.plays_to_the_end(site, table, "white")

    ada = site.guest("Ada")
    table = ada.open("team-gammon", "me bot:1 bot:1 bot:1", start=RACE)["id"]
    driver.resize(500, 860)
    driver.go(ada.post("/api/me/link", table=table).json()["url"])
    # Both of these move the buttons as they appear.
    visitor.sees("#account-menu")
    visitor.sees("#replaces")
    visitor.clicks(".menu-button")
    visitor.sees("#site-menu")
    visitor.pictures("menu")
    visitor.clicks("[data-theme-switch]")
    visitor.clicks("#claim")
    visitor.plays_to_the_end(site, table, "silver")

    driver.resize(1280, 860)
    driver.go(f"{site.url}/t/{table}/review")
    visitor.sees(".board[data-position]")
    visitor.pictures("review")
