"""Every page of the hall, full of names that are markup or too long, on a desktop and on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import assert_accessible
from tests.browser.site.people import MARKUP, beats, lobby_socket, operator, reported, seek, tile
from tests.browser.table.seating import button, reads

WIDE = "W" * 30


def is_sound(page):
    expect(page.locator('img[src="x"]')).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    assert_accessible(page)


@pytest.mark.parametrize(
    ("size", "theme"), [pytest.param("desktop", "light", marks=pytest.mark.slow), ("phone", "dark")]
)
def test_names_stay_text_nothing_overflows_and_axe_finds_no_fault(site, visit, size, theme):
    keeper, hostile, wide = operator(site), site.guest(MARKUP), site.guest(WIDE)
    for _ in range(10):
        beats(keeper, hostile)
    reported(wide, hostile, MARKUP, MARKUP)
    team = hostile.open("team-gammon", "me open bot:1 bot:1", public=True)["id"]
    wide.do(team, "join", seat="bronze")
    for player in (hostile, wide):
        player.do(team, "resign")
        player.open("team-gammon", "me open open bot:3", public=True, clock={"days": 3})
    keeper.post(f"/api/operator/players/{hostile.id}/mute", hours=1)
    keeper.request("PUT", f"/api/me/blocks/{wide.id}")

    page = visit("/lobby", keeper, size=size, theme=theme)
    with lobby_socket(hostile), lobby_socket(wide):
        seek(hostile, variant="team-gammon", partner=keeper.id)
        seek(wide, variant="tourne-case")
        tile(page, "5+3").click()
        for part in ("#news", "#open", "#online"):
            reads(page, part, MARKUP)
        reads(page, "#seek", "Waiting")
        is_sound(page)
        button(page, "Choose a partner").click()
        reads(page, "#candidates", MARKUP)
        is_sound(page)

    for path, parts in {
        f"/players/{hostile.id}": {"h1": MARKUP, "#history": MARKUP, "#partners": WIDE, "#block": "Block"},
        "/leaderboard?variant=tourne-case": {"#leaders": "Keeper"},
        "/operator": {"#reports blockquote": MARKUP, "#sanctions": MARKUP},
        "/account": {"#blocked": WIDE, "#push-state": "otifications"},
    }.items():
        page.goto(site.url + path)
        for part, text in parts.items():
            reads(page, part, text)
        is_sound(page)

    page = visit("/offline", hostile, size=size, theme=theme)
    is_sound(page)
    for path in ("/sign-up", "/sign-in", "/recover"):
        page.goto(site.url + path)
        reads(page, "#account-menu", MARKUP)
        is_sound(page)
