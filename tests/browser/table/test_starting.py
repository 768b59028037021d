"""The front page, the waiting room, and links that must work for a friend."""

import re
from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.browser.driving import assert_accessible
from tests.browser.table.seating import arrived, at_turn, browser_state, button, click_play, reads, say, shows


def seat(page, name):
    return page.locator(f'#room li[data-seat="{name}"]')


def test_the_form_sets_up_what_was_chosen_and_says_what_is_wrong(site, new_page):
    query = urlencode({"variant": "tourne-case", "start": "0,5,5/0,0,7 W"})
    page = new_page(f"{site.url}/?{query}", expected=("422",))
    page.locator('[name="clock"]').select_option("other")
    page.get_by_label("Minutes a side").fill("7")
    page.locator('[name="match_to"]').select_option("25")
    page.get_by_label("Hints: players").check()
    page.locator('[name="black"]').select_option("bot:2")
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
    host, friend = visit(table, ada), visit(table, size="phone", device_scale_factor=1)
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
    reads(friend, "#hint", "The host has freed your seat.")
    button(seat(friend, "pearl"), "Sit here").tap()
    host.get_by_label("Give Bronze to somebody").select_option("bot:1")
    host.get_by_label("Give Gold to somebody").select_option("bot:2")
    expect(friend.locator(".board")).to_be_visible()
    expect(friend.locator(".board")).to_have_attribute("data-team", "bottom")
    reads(friend, "#near", "Bot Mira")


def test_a_seat_is_kept_for_a_named_player_who_declines_and_then_accepts(site, visit):
    ada, bo = site.guest(), site.stranger.sign_up("Bo")
    table = ada.open("team-gammon", "me open bot:1 bot:1")
    host, invited = visit(table, ada), visit(table, bo)
    host.get_by_label("Give Bronze to somebody").select_option("player")
    host.locator("#picker input").fill("Bo")
    host.keyboard.press("Enter")
    reads(host, "#headline", "Waiting for Bo to accept")
    reads(invited, "#cards", "Ada invites you to play Bronze.")
    assert_accessible(invited)
    button(invited.locator("#cards"), "Decline").click()
    reads(host, "#hint", "Bo declined the invitation.")

    say(host, "table", "Come on")
    host.locator("#chat-text").fill("Good lu")
    ada.do(table, "assign", seat="bronze", to=f"player:{bo.id}")
    button(invited.locator("#cards"), "Accept").click()
    expect(invited.locator("#chat-text")).to_have_attribute("placeholder", "Only to Ada")
    # The game starts on the Team tab, but a line begun for the table is finished there first.
    reads(host, '.seat[data-seat="bronze"]', "Bo")
    host.locator("#chat-text").press("Enter")
    ada.wait_for(table, lambda view: view["chat"][-1]["text"] == "Good lu" and view["chat"][-1]["channel"] == "table")
    expect(host.locator("#chat-text")).to_have_attribute("placeholder", "Only to Bo")


def test_the_host_is_asked_before_the_table_is_closed(site, visit):
    ada = site.guest()
    table = ada.open("tourne-case", "me open", start="0,0,5/0,0,7 W")
    page = visit(table, ada)
    button(page.locator("#room"), "Close the table").click()
    button(page, "Keep it open").click()
    button(page.locator("#room"), "Close the table").click()
    assert ada.view(table)["status"] == "waiting"
    button(page.locator("#question"), "Close the table").click()
    reads(page, "#status", "The table is closed You closed it.")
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
