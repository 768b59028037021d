"""The pictures in docs/images. The suite does not collect this file; scripts/screenshots runs it."""

from contextlib import ExitStack
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.analysis.games import ENGINE_PATIENCE
from tests.browser.table.seating import arrows, at_turn, reads

IMAGES = Path(__file__).parents[3] / "docs" / "images"
MOST_BYTES = 300_000
TURNS = [
    ("silver", "64", "24/18 24/20"),
    ("pearl", "43", "1/5 1/4"),
    ("bronze", "55", "18/13 18/13 13/8 13/8"),
    ("gold", "42", "7/11 7/9"),
    ("silver", "31", "24/21 21/20"),
    ("pearl", "43", "1/5 1/4"),
    ("bronze", "63", "18/12 12/9"),
    ("gold", "64", "7/13 7/11"),
    ("silver", "42", "24/20 18/16"),
    ("pearl", "65", "5/11 11/16"),
    ("bronze", "33", "18/15 18/15 15/12 15/12"),
    ("gold", "21", "11/13 13/14"),
]
CHAT = [
    ("pearl", "table", "Good luck"),
    ("silver", "team", "Ouch, I am stuck on 16"),
    ("bronze", "team", "Gold left 13 and 14 open. Pin one!"),
]


def played(site, four):
    site.dice.opening(0)
    table, players = four(*(dice for _, dice, _ in TURNS), "64", start=None, clock={"initial": 600, "increment": 5})
    for seat, _, play in TURNS:
        site.time.advance(12)
        players[seat].play(table, play)
    return table, players


def save(page, name):
    picture = Image.open(BytesIO(page.screenshot())).convert("RGB")
    # The wood's grain compresses badly, and rounding the colours a little does not show.
    path = IMAGES / f"{name}.png"
    picture.point(lambda level: min(255, (level + 2) // 4 * 4)).save(path, optimize=True)
    assert path.stat().st_size < MOST_BYTES


@pytest.mark.parametrize(("name", "size", "theme"), [("table", "desktop", "light"), ("table-phone", "phone", "dark")])
def test_table(site, four, visit, name, size, theme):
    table, players = played(site, four)
    for seat, channel, text in CHAT:
        players[seat].do(table, "chat", channel=channel, text=text)
    players["bronze"].do(table, "suggest", turn=len(TURNS) + 1, play="20/14 24/20")

    with ExitStack() as connections:
        for player in players.values():
            connections.enter_context(player.socket(table))
        page = visit(table, players["silver"], size=size, theme=theme)
        at_turn(page, len(TURNS) + 1)
        expect(arrows(page, "suggestion")).to_have_count(2)
        reads(page, "#chat-log", CHAT[-1][2])
        save(page, name)


def test_review(site, four, visit):
    table, players = played(site, four)
    for seat in ("silver", "bronze"):
        players[seat].do(table, "resign")
    page = visit(table, players["silver"])
    page.get_by_role("link", name="Review the game").click()
    expect(page.get_by_role("link", name="to practise")).to_be_visible(timeout=1000 * ENGINE_PATIENCE)
    page.locator('#moves a[href="#9"]').click()
    page.locator("#turn .why button", has_text="of 36 rolls").first.hover()
    expect(page.locator(".board-exhibit")).to_be_visible()
    save(page, "review")
