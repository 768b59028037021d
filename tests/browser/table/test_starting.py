"""The front page, the waiting room, and links that must work for a friend."""

import re
from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.browser.driving import click_play
from tests.browser.table.seating import arrived, at_turn, browser_state, button, reads, say, shows


def seat(page, name):
    return page.locator(f'#room li[data-seat="{name}"]')


def test_the_form_sets_up_what_was_chosen_and_says_what_is_wrong(site, new_page):
    query = urlencode({"variant": "tourne-case", "start": "0,5,5/0,0,7 W"})
    page = new_page(f"{site.url}/?{query}", expected=("422",))
    page.locator('[name="black"]').select_option("bot:2")
    page.locator('[name="clock"]').select_option("other")
    page.get_by_label("Minutes a side").fill("7")
    page.locator('[name="match_to"]').select_option("25")
    page.get_by_label("Hints: players").check()
    button(page, "Start the game").click()
    reads(page, "#set-up-problem", "5")

    page.get_by_label("Starting position").fill("0,2,5/0,0,7 W")
    button(page, "Start the game").click()
    page.wait_for_url(re.compile("/t/"))
    view = site.stranger.view(page.url.rsplit("/", 1)[1])
    assert (view["start"], view["hints"], view["series"]["match_to"]) == ("0,2,5/0,0,7 W", True, 25)
    assert (view["time_control"], view["seats"]["black"]["bot"]) == ({"initial": 420, "increment": 5, "days": None}, 2)

    page.goto(site.url)
    reads(page, "#open-tables", "Your turn")


def test_friends_pick_change_and_leave_seats_and_the_host_fills_the_rest(site, visit):
    ada = site.guest()
    table = ada.open("team-gammon", "me open open open")
    host, friend = visit(table, ada), visit(table, size="phone")
    reads(host, ".local-only", "gammonhall serve --host 0.0.0.0")
    expect(host.get_by_alt_text("QR code")).to_be_visible()

    button(seat(friend, "pearl"), "Sit here").tap()
    reads(host, '#room li[data-seat="pearl"]', "Guest")
    friend.get_by_label("Your name").fill("<b>Bo</b>")
    friend.keyboard.press("Enter")
    reads(host, '#room li[data-seat="pearl"]', "<b>Bo</b>")
    button(seat(friend, "gold"), "Move here").tap()
    reads(host, '#room li[data-seat="pearl"]', "Open")
    say(friend, "table", "Ready")
    reads(host, "#chat-log", "<b>Bo</b> Ready")
    button(friend, "Leave").tap()
    reads(host, "#headline", "Waiting for 3 more players")

    button(seat(friend, "gold"), "Sit here").tap()
    button(seat(host, "gold"), "Free the seat").click()
    reads(friend, "#hint", "Pick a seat")
    button(seat(friend, "pearl"), "Sit here").tap()
    host.get_by_label("Give Bronze to a bot").select_option("bot:1")
    host.get_by_label("Give Gold to a bot").select_option("bot:2")
    expect(friend.locator(".board")).to_be_visible()
    expect(friend.locator(".board")).to_have_attribute("data-team", "bottom")
    reads(friend, "#near", "Bot 2")


def test_the_host_can_close_the_table(site, visit):
    ada = site.guest()
    page = visit(ada.open("tourne-case", "me open"), ada)
    button(page, "Close the table").click()
    reads(page, "#headline", "called off")
    expect(page.get_by_role("link", name="Set up a new table")).to_be_visible()


def test_everything_works_over_plain_http_and_under_a_path(site, new_page):
    address = f"http://hall.test:{site.port}/games"
    site.settings = site.settings.model_copy(update={"public_url": address})
    site.restart()
    site.dice.opening(5, 0)
    site.dice.script("21")
    host = new_page(f"{address}/", storage_state=browser_state(address))
    assert host.evaluate("[isSecureContext, 'clipboard' in navigator, 'subtle' in crypto]") == [False] * 3
    button(host, "Set up a table").last.click()
    button(host, "Open the table").click()
    button(host, "Copy link").click()
    host.locator("#chat-text").press("ControlOrMeta+v")
    link = host.locator("#chat-text").input_value()
    assert link == host.url
    assert link.startswith(f"{address}/t/")
    expect(host.locator(".local-only")).to_have_count(0)

    friend = arrived(new_page(link))
    button(friend, "Sit here").click()
    at_turn(host, 1)
    click_play(host, "0/2 0/1")
    at_turn(friend, 2)
    shows(friend, "0,1,2/0,0,0 B")
    paths = host.locator("a[href]").evaluate_all("links => links.map(link => link.pathname)")
    assert {path.split("/")[1] for path in paths} == {"games"}


def test_a_first_visit_to_a_table_transfers_less_than_150_kb(four, visit):
    table, players = four("66")
    page = visit(table, players["silver"])
    sizes = page.evaluate("performance.getEntries().map(entry => entry.transferSize ?? 0)")
    assert 20_000 < sum(sizes) < 150_000
