"""axe on every state of the pages, light and dark."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import assert_accessible
from tests.browser.table.seating import arrived, browser_state, button, click_play, from_menu, reads

LIGHT, DARK = ("light", "desktop"), ("dark", "phone")


@pytest.mark.slow
@pytest.mark.parametrize(("theme", "size"), [LIGHT, DARK])
def test_the_pages_before_a_game(site, new_page, theme, size):
    ada = site.guest()
    ada.do(ada.open("tourne-case", "me bot:1"), "resign")
    table = ada.open("team-gammon", "me open open bot:1")
    page = new_page(site.url, theme=theme, size=size, storage_state=browser_state(site.url, ada))
    reads(page, "#recent-tables", "Lost")
    assert_accessible(page)
    button(page, "Set up a table").last.click()
    page.locator('[name="clock"]').select_option("other")
    assert_accessible(page)

    page.goto(f"{site.url}/t/{table['id']}")
    expect(arrived(page).get_by_alt_text("QR code")).to_be_visible()
    assert_accessible(page)

    page.goto(f"{site.url}/claim")
    reads(page, "#replaces", "Ada")
    assert_accessible(page)


@pytest.mark.parametrize(("theme", "size"), [DARK, pytest.param(*LIGHT, marks=pytest.mark.slow)])
@pytest.mark.slow
def test_a_table(four, line, visit, theme, size):
    table, players = four("21", "21", "64", clock={"initial": 600, "increment": 0}, hints=True)
    for seat in ("silver", "pearl"):
        players[seat].play(table)
    page = visit(
        table,
        players["bronze"],
        via=line.url,
        theme=theme,
        size=size,
        device_scale_factor=1,
        expected=("WebSocket", "/api/me"),
    )
    players["silver"].do(table, "suggest", turn=3, play="18/12")
    players["silver"].do(table, "chat", channel="team", text="To 12")
    players["gold"].do(table, "chat", channel="table", text="Hello")
    players["pearl"].do(table, "takeback")
    reads(page, "#cards", "Cy asks")
    click_play(page, "18/14")
    assert_accessible(page)

    button(page, "Menu and settings").click()
    page.get_by_text("Keys", exact=True).click()
    assert_accessible(page)
    button(page.locator("#menu"), "Resign").click()
    assert_accessible(page)
    page.keyboard.press("Escape")
    from_menu(page, "Invite spectators")
    expect(page.locator("#link")).to_be_visible()
    assert_accessible(page)
    page.keyboard.press("Escape")

    button(page, "Decline").click()
    expect(page.locator('[data-card="takeback"]')).to_be_hidden()
    line.cut()
    if size == "phone":
        button(page, "Moves").click()
    button(page, "One turn back").click()
    reads(page, "#hint", "Reconnecting")
    assert_accessible(page)

    line.mend()
    button(page, "Back to the game").click()
    for seat in ("pearl", "gold"):
        players[seat].do(table, "resign")
    players["gold"].do(table, "rematch")
    reads(page, "#result", "Di would like a rematch.")
    assert_accessible(page)
