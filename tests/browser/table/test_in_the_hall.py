"""Rated and slow games, accounts, and keeping it civil, as the table and the front page show them."""

import re

from playwright.sync_api import expect

from tests.browser.driving import assert_accessible
from tests.browser.site.people import operator
from tests.browser.table.seating import arrived, at_turn, browser_state, button, click_play, from_menu, reads, resign
from tests.support.client import succeeded


def test_a_rated_game_is_set_up_listed_and_ends_with_changed_ratings(site, new_page):
    site.dice.opening(5, 0)
    site.dice.script("21")
    ada, bo = site.stranger.sign_up("Ada"), site.stranger.sign_up("Bo")
    page = new_page(site.url, storage_state=browser_state(site.url, ada))
    expect(page.get_by_label("Your name")).to_be_hidden()
    button(page, "Set up a table").last.click()
    page.get_by_label("Rated").check()
    expect(page.get_by_label("Hints: players")).to_be_hidden()
    page.get_by_label("List the table").check()
    button(page, "Open the table").click()
    page.wait_for_url(re.compile("/t/"))
    table = page.url.rsplit("/", 1)[1]
    assert bo.do(table, "join", seat="black")["public"]

    reads(page, "#heading", "Rated")
    expect(page.locator("#far").get_by_role("link", name="Bo")).to_have_attribute("href", f"/players/{bo.id}")
    at_turn(page, 1)
    click_play(page, "0/2 0/1")
    at_turn(page, 2)
    expect(button(page, "Take back my last play")).to_be_hidden()
    bo.play(table)
    resign(page)
    expect(page.locator("#scores .change")).to_have_text([re.compile(r"^−\d+$"), re.compile(r"^\+\d+$")])
    assert_accessible(page)


def test_a_slow_game_heads_the_list_on_my_turn_and_is_paused_by_agreement(site, four, visit):
    table, players = four("64", clock={"days": 3})
    players["silver"].open("tourne-case", "me open")
    page = visit(table, players["silver"])
    page.goto(site.url)
    expect(page.locator("#open-tables .tag")).to_have_text([re.compile(r"Your turn · [23]d"), "Waiting for players"])
    page.locator("#open-tables a").first.click()
    reads(arrived(page), "#heading", "3 days a turn")
    reads(page, "#near .time", "2d 23h")

    from_menu(page, "Ask for a pause")
    reads(page, "#cards", "You have asked for a pause.")
    players["pearl"].do(table, "pause", on=False)
    reads(page, "#toast", "The pause was declined.")
    players["pearl"].do(table, "pause", on=True)
    button(page, "Pause").click()
    reads(page, "#headline", "The game is paused")
    expect(page.locator(".board")).to_have_attribute("data-input", "none")
    button(page, "Resume").click()
    click_play(page, "24/18 24/20")
    at_turn(page, 2)


def test_a_message_is_reported_its_writer_blocked_and_a_mute_and_a_ban_are_told(site, four, visit):
    table, players = four("64")
    for seat, text in {"pearl": "Rude words", "gold": "Kind words"}.items():
        players[seat].do(table, "chat", channel="table", text=text)
    page = visit(table, players["silver"])
    page.locator('[data-tab="table"]').click()
    button(page, "Report or block Cy").click()
    assert_accessible(page)
    button(page, "Report the message").click()
    reads(page, "#toast", "reported")

    button(page, "Report or block Cy").click()
    button(page, "Block the player").click()
    expect(page.locator(".said")).to_have_text(["Kind words"])
    page.reload()
    expect(page.locator(".said")).to_have_text(["Kind words"])

    keeper, sanctions = operator(site), f"/api/operator/players/{players['silver'].id}"
    succeeded(keeper.post(f"{sanctions}/mute", hours=1))
    expect(page.get_by_placeholder("The operator has muted you")).to_be_disabled()
    succeeded(keeper.post(f"{sanctions}/ban", on=True))
    reads(page, "#cards", "You were banned")
    reads(page, "#hint", "You are watching.")
