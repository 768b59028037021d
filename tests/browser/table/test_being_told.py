"""What happens to a player is said to them. The wording itself is tested in tests/client/table."""

from playwright.sync_api import expect

from tests.browser.driving import click_place
from tests.browser.table.seating import at_turn, button, click_play, from_menu, reads, say
from tests.support.client import PASSWORD, eventually, succeeded


def test_a_loser_learns_why_a_turn_was_lost_what_resigning_costs_and_that_the_winner_has_left(site, visit):
    ada, bo = site.guest(), site.guest("Bo")
    table = ada.open("tourne-case", "me open", start="9,10,12/0,0,5 W")
    site.dice.script("65", "21", "21", "21")
    bo.do(table, "join", seat="black")
    page = visit(table, ada)
    at_turn(page, 2)
    reads(page, '[data-card="lost-turn"]', "You lost your turn with 6-5. No move: home needs the exact count")
    reads(page, "#move-list", "home needs the exact count")
    click_place(page, "10", "white")
    reads(page, "#announcements", "Not yet: it is Bo's turn.")

    bo.play(table, "0/2 0/1")
    at_turn(page, 3)
    expect(page.locator('[data-card="lost-turn"]')).to_be_visible()
    click_play(page, "10/12 9/10")
    at_turn(page, 4)
    expect(page.locator('[data-card="lost-turn"]')).to_be_hidden()

    from_menu(page, "Resign")
    reads(page, "#question", "That gives Bo the game, for 2 points.")
    button(page.locator("#question"), "Resign").click()
    reads(page, "#result", "You lose You resigned. Resigning, leaving or running out of time costs two points")
    reads(page, "#result", "Bo has left the table.")
    with page.expect_navigation():
        button(page, "Play on with a bot").click()
    reads(page, "#far", "Bot")


def test_the_pencil_and_a_lapsed_resignation_are_mentioned_and_keys_work_in_any_layout(four, visit):
    table, players = four("64")
    page = visit(table, players["silver"])
    at_turn(page, 1)
    page.dispatch_event("body", "keydown", {"key": "\N{CYRILLIC SMALL LETTER VE}", "code": "KeyD"})
    reads(page, "#hint", "The pencil is on")
    page.dispatch_event("body", "keydown", {"key": "D", "code": "KeyD"})
    reads(page, "#hint", "Pick a Silver checker")

    players["bronze"].do(table, "resign")
    players["silver"].play(table)
    reads(page, "#cards", "the request to resign has lapsed")


def test_a_device_that_is_signed_out_is_told_and_gets_its_seat_back(site, visit):
    ada = site.stranger.sign_up("Ada")
    site.dice.script("21")
    table = ada.open("tourne-case", "me bot:1", start="0,0,0/0,0,0 W")
    page = visit(table, ada, expected=("WebSocket",))
    eventually(lambda: page.evaluate("localStorage['gammonhall.viewer']?.includes('Ada')"), "the page to know Ada")
    succeeded(ada.post("/api/me/password", password=PASSWORD, new_password="battery staple"))

    reads(page, "#cards", "This device is signed out")
    page.locator('[data-tab="table"]').click()
    expect(page.get_by_placeholder("Sign in to write")).to_be_disabled()
    button(page.locator("#cards"), "Sign in").click()
    page.locator('[name="name"]').fill("Ada")
    page.locator('[name="password"]').fill("battery staple")
    page.keyboard.press("Enter")
    reads(page, "#headline", "Your turn")


def test_a_stranger_learns_why_a_proxy_keeps_them_out_and_then_watches(four, line, new_page):
    table, players = four("64")
    line.drops_upgrade = True
    page = new_page(f"{line.url}/t/{table}", expected=("WebSocket",))
    reads(page, "#hint", "your proxy must pass on the Upgrade header")
    line.drops_upgrade = False
    at_turn(page, 1)
    reads(page, "#cards", "Is one of these seats yours?")
    button(page, "I am watching").click()
    expect(page.locator("#cards *")).to_have_count(0)

    button(page, "Flip the board").click()
    expect(page.locator(".board")).to_have_attribute("data-team", "bottom")
    reads(page, "#near", "Cy")
    say(page, "table", "Hello all")
    reads(page, "#chat-log", "(watching) Hello all")
    for seat in ("pearl", "gold"):
        players[seat].do(table, "resign")
    reads(page, "#result", "Ada and Bo win Cy and Di resigned.")
    with page.expect_navigation():
        for player in players.values():
            player.do(table, "rematch")
