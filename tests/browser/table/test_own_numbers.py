"""Backgammon and Plakoto at a table, where each player has their own numbers for the points."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import SMALL_WINDOW, centre, click_place, click_play, key_play, place
from tests.browser.table.seating import arrived, at_turn, browser_state, is_lit, reads, say, shows


def test_a_phone_plays_plakoto_against_a_bot_to_a_pinned_mother(site, new_page):
    # Black holds the points that White's 5 and 2 would take its mother to, so she stays whatever the bot plays.
    site.dice.script("52", "42", "21", "63")
    start = "13x4,15x3,16x3,18x4,24/3x2,5,6x2,8x4,11x2,13x2,24x2 W"
    ada = site.guest("Ada")
    table = ada.open("plakoto", {"white": "bot:3", "black": "me"}, start=start)
    state = browser_state(site.url, ada)
    page = arrived(new_page(f"{site.url}/t/{table['id']}", storage_state=state, size="phone", device_scale_factor=1))
    at_turn(page, 2)
    expect(place(page, "1")).to_have_attribute("aria-label", "Point 1: 1 White (the mother).")
    assert centre(page.locator("[data-marked]"))[0] == pytest.approx(centre(place(page, "1"))[0], abs=1)

    click_play(page, "5/1 24/22", touch=True)
    at_turn(page, 4)
    expect(page.locator('.checker[data-seat="white"][data-marked][data-pinned]')).to_have_count(1)
    reads(page, "#table", "White's mother is pinned. If it still is when Black's last checker leaves the start")

    click_play(page, "24/21 11/5", touch=True)
    reads(page, "#result", "A pinned mother costs two points (P5).")
    assert ada.view(table)["result"] == {"winner": "black", "points": 2, "reason": "mother"}


def test_a_hit_and_an_entry_are_seen_and_heard_in_each_players_numbers(site, visit):
    site.dice.script("42", "63", "21")
    ada, bo = site.guest("Ada"), site.guest("Bo")
    table = ada.open("backgammon", {"white": "me", "black": "open"}, start="6x2,13x2/8x2,16 W")
    bo.do(table, "join", seat="black")
    page = visit(table, bo, **SMALL_WINDOW)
    at_turn(page, 1)
    assert centre(place(page, "1")) > centre(place(page, "12"))

    ada.play(table, "13/9 13/11")
    reads(page, "#announcements", "White plays 12 to 16 and 12 to 14, hitting Black on 16.")
    reads(page, "#move-list", "13/9* 13/11")
    at_turn(page, 2)
    click_place(page, "8")
    reads(page, ".board-message", "A checker on the bar must enter before anything else moves (B3).")
    click_place(page, "bar")
    click_place(page, "19")
    reads(page, ".board-message", "Point 19 is blocked")

    click_place(page, "22")
    key_play(page, "22/16")
    shows(page, "6x2,11,bar/8x2,16 W")
    ada.do(table, "chat", channel="table", text="There goes my 9")
    say(page, "table", "Yes")
    page.locator("#chat-log .point").hover()
    is_lit(page, "16")


@pytest.mark.slow
def test_two_at_one_device_read_the_movers_numbers_and_french_words(site, visit):
    site.dice.script("21", "63")
    ada = site.guest("Ada")
    table = ada.open("backgammon", {"white": "me", "black": "me"}, start="1x2,4/8,bar W")
    page = visit(table, ada, locale="fr", settings={"turning": False}, **SMALL_WINDOW)
    corner = centre(place(page, "1"))
    click_play(page, "4/2 1/off")
    at_turn(page, 2)
    assert centre(place(page, "24")) == corner
    click_play(page, "bar/19 8/5")
    expect(page.locator(".move-play")).to_contain_text(["4/2 1/sortie", "barre/19 8/5"])


@pytest.mark.slow
def test_a_checker_glides_to_the_bar_and_back_in(site, visit):
    site.dice.script("42", "63", "21")
    ada, bo = site.guest("Ada"), site.guest("Bo")
    table = ada.open("backgammon", {"white": "me", "black": "open"}, start="6x2,13x2/8x2,16 W")
    bo.do(table, "join", seat="black")
    page = visit(table, motion=True, settings={"speed": "normal"}, **SMALL_WINDOW)
    at_turn(page, 1)
    page.locator('.checker[data-at="16"]').evaluate("""(it) => {
      window.glides = [];
      it.animate = (...how) => (glides.push(it.dataset.at), Element.prototype.animate.apply(it, how));
    }""")
    ada.play(table, "13/9 13/11")
    at_turn(page, 2)
    bo.play(table, "bar/22 8/2")
    at_turn(page, 3)
    assert page.evaluate("glides") == ["bar", "22"]


@pytest.mark.slow
def test_backgammon_has_the_cube_without_asking_and_team_gammon_does_not(site, new_page):
    page = new_page(storage_state=browser_state(site.url), **SMALL_WINDOW)
    cube = page.locator("[name=cube]")
    for path in ("/?variant=plakoto", "/tournaments", "/lobby"):
        page.goto(site.url + path)
        for variant, is_usual in (("backgammon", True), ("team-gammon", False)):
            if path == "/lobby":
                page.locator(f'label:has([value="{variant}"])').click()
            else:
                page.locator("[name=variant]").select_option(variant)
            expect(cube).to_be_checked(checked=is_usual)
    page.goto(site.url)
    page.locator('[data-quick="backgammon"]').click()
    expect(page.locator("#table .cube")).to_be_visible()
