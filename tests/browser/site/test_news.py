"""Invitations, and news that finds a player on whatever page they have open."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.site.people import PASSWORD, is_called, link, lobby_socket, seek, sign_up, tile
from tests.browser.table.seating import button, reads
from tests.support.client import first_play, succeeded

HIDE = "Object.defineProperty(document, 'hidden', {get: () => !window.shown})"
COUNT_TONES = """
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { localStorage.tones = "heard"; start.call(this, at); };
"""


def table_of(page):
    page.wait_for_url(re.compile("/t/"))
    return page.url.rsplit("/", 1)[1]


@pytest.mark.slow
def test_a_challenge_from_the_online_list_is_refused_and_another_from_a_profile_accepted(site, visit):
    bo = site.guest("Bo")
    bos = visit("/leaderboard", bo, size="phone", locale="fr")
    adas = visit("/lobby", site.guest("Ada"))
    link(adas, "Invite Bo to a game").click()
    adas.locator("[name=variant]").select_option("tourne-case")
    button(adas, "Open the table").click()
    table_of(adas)
    reads(bos, "#news", "Ada vous défie pour une partie de Tourne-Case.")
    adas.goto(f"{site.url}/players/{bo.id}")
    button(bos, "Refuser").tap()
    expect(bos.locator("#news")).to_be_empty()
    reads(adas, "#news", "Bo has declined to play Tourne-Case.")
    button(adas, "OK").click()

    link(adas, "Invite to a game").click()
    adas.locator("[name=variant]").select_option("tourne-case")
    button(adas, "Open the table").click()
    button(bos, "Accepter").tap()
    assert table_of(bos) == table_of(adas)
    assert bo.view(table_of(bos))["status"] == "playing"


def test_the_set_up_form_names_shared_seats_and_invites_an_account_by_name(site, visit):
    cy = sign_up(site, "Cy")
    page = visit("/", site.guest("Ada"))
    button(page, "Set up a table").first.click()
    expect(page.get_by_label("Who plays Silver")).to_be_hidden()
    page.locator("[name=bronze]").select_option("me")
    page.get_by_label("Who plays Bronze").fill("Zoé")
    page.locator("[name=pearl]").select_option(label="Invite a player…")
    page.get_by_label("Or an account’s name").fill("cy")
    button(page, "Choose").click()
    expect(page.locator("[name=pearl] :checked")).to_have_text("Cy")
    button(page, "Open the table").click()
    seats = cy.view(table_of(page))["seats"]
    assert (seats["silver"]["name"], seats["bronze"]["name"], seats["pearl"]["reserved"]["id"]) == ("Ada", "Zoé", cy.id)


def test_the_front_page_follows_a_game_without_a_reload(site, visit):
    table, people = site.four(start="24x8/18x8/1x8/7x8 SPBG", clock={"days": 3})
    ada, bo, cy, _ = people.values()
    page = visit("/", ada)
    reads(page, "#open-tables", "You & Bo against Cy & Di")
    reads(page, "#open-tables .tag", "Your turn · 2d 23h")
    bo.do(table, "suggest", turn=1, play=first_play(bo.view(table)))
    reads(page, "#open-tables", "Your partner suggests a play")
    ada.play(table)
    reads(page, "#open-tables .tag", "Cy to play")
    cy.do(table, "pause", on=True)
    reads(page, "#open-tables", "Your opponent asks for a pause")
    bo.do(table, "pause", on=True)
    reads(page, "#open-tables .tag", "Paused")
    site.run(site.services.moderation.close_table(table))
    reads(page, "#recent-tables", "Closed by the operator")
    reads(page, "#news", "The operator has closed your table")
    ada.open("tourne-case", "me open")
    reads(page, "#open-tables", "Waiting for players")


def test_a_device_that_is_signed_out_says_so_and_becomes_a_guest_only_by_choice(site, visit):
    ada = sign_up(site, "Ada")
    page = visit("/", ada, expected=["401"])
    is_called(page, "Ada")
    succeeded(ada.post("/api/me/password", password=PASSWORD, new_password="another long one"))
    reads(page, "#news", "This device is no longer signed in as Ada.")
    expect(link(page, "Sign in")).to_be_visible()
    page.reload()
    button(page, "Play against a bot").click()
    reads(page, "#problem", "This device has been signed out.")
    button(page, "Go on as a new guest").click()
    button(page, "Play against a bot").click()
    view = site.stranger.view(table_of(page))
    assert (view["hints"], view["seats"]["white"]["player"]["account"]) == (True, False)


@pytest.mark.slow
def test_a_paired_game_rings_and_a_hidden_tab_beckons_until_it_is_seen(site, visit):
    page, bo = visit("/offline", site.guest("Ada")), site.guest("Bo")
    page.add_init_script(HIDE + ";" + COUNT_TONES)
    page.goto(f"{site.url}/lobby")
    page.get_by_role("radio", name="Tourne-Case", exact=True).check()
    tile(page, "∞").click()
    with lobby_socket(bo):
        seek(bo, variant="tourne-case")
        table_of(page)
    expect(page).to_have_title("● Your game of Tourne-Case has begun.")
    assert page.evaluate("localStorage.tones") == "heard"
    page.evaluate("window.shown = true; document.dispatchEvent(new Event('visibilitychange'))")
    assert "begun" not in page.title()


def test_at_320_px_in_french_the_header_and_the_offer_of_bots_fit(site, visit):
    page = visit("/lobby", size="phone", viewport={"width": 320, "height": 568}, locale="fr")
    expect(link(page, "Connexion")).to_be_visible()
    sign_in, menu = link(page, "Connexion").bounding_box(), button(page, "Menu").bounding_box()
    assert sign_in["x"] + sign_in["width"] <= menu["x"] <= 320 - menu["width"]
    tile(page, "5+3").tap()
    expect(page.locator("#seek")).to_be_visible()
    site.time.advance(60)
    expect(page.locator("#accept-bots")).to_be_visible()
    assert page.locator("#bot-words").bounding_box()["width"] > 200
