"""Phones held either way, and small windows: in French, whose words are longer."""

from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.driving import centre, place
from tests.browser.table.seating import at_turn, button, is_lit, reads, say, shows
from tests.support.client import eventually

SCREENS = [(320, 568), (390, 664), (568, 320), (740, 360), (768, 1024), (900, 560), (1024, 700)]
OUT_OF_SIGHT = """() => {
    const parts = [...document.querySelectorAll(
        "#status > span, #cards .notice, .clock, :is(#cards, #actions, #tabs, #tools, #result) :is(button, a), .board"
    )].filter((part) => part.offsetParent);
    const within = (part, frame) => {
        const [a, b] = [part, frame].map((element) => element.getBoundingClientRect());
        return a.left > b.left - 1 && a.top > b.top - 1 && a.right < b.right + 1 && a.bottom < b.bottom + 1;
    };
    const frameOf = (part) => part.parentElement.closest("#status, #prompts, #bar, #tabs, #tools, #result, body");
    const cut = [...document.querySelectorAll("#headline, #hint, #tabs button")].filter(
        (part) => part.scrollWidth > part.clientWidth + (part.matches("button") ? 5 : 0));
    const outside = parts.filter((part) => !within(part, document.body) || !within(part, frameOf(part)));
    return [...cut, ...outside].map((part) => part.textContent || part.outerHTML.slice(0, 80));
}"""
RESIZED = "size => innerWidth == size[0] && innerHeight == size[1]"
NEXT_FRAME = "() => new Promise(requestAnimationFrame)"


def fits_every_screen(page):
    faults = {}
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        eventually(partial(page.evaluate, RESIZED, [width, height]), "the new size")
        page.evaluate(NEXT_FRAME)
        faults[width, height] = page.evaluate(OUT_OF_SIGHT)
    assert {screen: parts for screen, parts in faults.items() if parts} == {}


def test_two_notices_a_long_status_and_a_result_are_in_full_view_on_every_screen(four, visit):
    table, players = four("21", "21", "66", clock={"initial": 600, "increment": 0})
    for seat in ("silver", "pearl"):
        players[seat].play(table)
    page = visit(table, players["bronze"], locale="fr")
    players["silver"].do(table, "suggest", turn=3, play="18/12 18/12 18/12 12/6")
    players["pearl"].do(table, "takeback")
    players["silver"].do(table, "resign")
    with players["silver"].socket(table):
        expect(page.locator('.seat[data-seat="silver"]')).to_have_attribute("data-presence", "connected")
        expect(page.locator("#cards .notice")).to_have_count(2)
        reads(page, "#hint", "12/6")
        fits_every_screen(page)

    players["bronze"].do(table, "resign")
    reads(page, "#result", "Votre équipe perd")
    fits_every_screen(page)


def test_messages_behind_a_notice_stay_unread_until_the_player_turns_to_them(four, visit):
    table, players = four("64")
    page = visit(table, players["silver"], viewport={"width": 390, "height": 664})
    board, unread = page.locator(".board").bounding_box(), page.locator('[data-tab="team"] .unread')
    players["bronze"].do(table, "resign")
    reads(page, "#cards", "Bo would like to resign.")
    players["bronze"].do(table, "chat", channel="team", text="It is hopeless")
    expect(unread).to_have_text("1")
    assert page.locator(".board").bounding_box() == board

    page.locator('[data-tab="team"]').click()
    expect(page.locator(".said")).to_be_in_viewport(ratio=1)
    expect(unread).to_be_hidden()
    button(page, "Notices").click()
    expect(button(page, "Resign too")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("size", ["phone", pytest.param("sideways", marks=pytest.mark.slow)])
def test_a_phone_plays_by_touch_and_nothing_scrolls_or_moves_the_board(four, visit, size):
    table, players = four("64", "21", clock={"initial": 600, "increment": 0})
    page = visit(table, players["silver"], size=size, device_scale_factor=1, settings={"confirm": True})
    at_turn(page, 1)
    board, screen = page.locator(".board").bounding_box(), page.context.new_cdp_session(page)

    def slide(start, end):
        for kind, points in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
            screen.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in points]}
            )

    x, y = centre(place(page, "24"))
    slide((x, y), (x - 3, y + 6))
    expect(place(page, "24")).to_have_attribute("data-state", "selected")
    place(page, "18").tap()
    slide(centre(place(page, "18")), centre(place(page, "14")))
    shows(page, "14,24x7/18x8/1x8/7x8 SPBG")

    say(page, "team", "What about 20?")
    page.locator(".message .point").tap()
    is_lit(page, "20")
    players["bronze"].do(table, "chat", channel="team", text="No. " * 100)
    players["bronze"].do(table, "suggest", turn=1, play="24/18 24/20")
    players["bronze"].do(table, "resign")
    for control in ("Confirm", "Adopt", "Undo", "Resign too", "Menu and settings"):
        expect(button(page, control)).to_be_in_viewport(ratio=1)
    for part in (".board", "#status", "#near .clock", "#far .clock"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    assert page.locator(".board").bounding_box() == board
    chat = page.locator("#chat").bounding_box()
    assert chat["x"] >= board["x"] + board["width"] or chat["y"] >= board["y"] + board["height"]
    extent = "[scrollX, scrollY, document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    assert page.evaluate(extent) == [0, 0, *page.viewport_size.values()]

    button(page, "Confirm").tap()
    at_turn(page, 2)
