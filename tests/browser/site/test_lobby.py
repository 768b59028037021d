"""Finding a game."""

import re

import pytest
from playwright.sync_api import expect

from gammonhall.features.lobby.matching import BOTS_OFFERED_AFTER
from gammonhall.store.paging import PAGE
from tests.browser.site.people import confirm, is_called, lobby_socket, seek, sign_up, tile
from tests.browser.table.seating import button, reads

RAPID = {"initial": 300, "increment": 3}


def game_of(site, page):
    page.wait_for_url(re.compile("/t/"))
    return site.stranger.view(page.url.rsplit("/", 1)[1])


def test_a_stranger_seeks_with_one_click_and_is_offered_bots_after_a_wait(site, visit):
    page = visit("/lobby", size="phone")
    tile(page, "5+3").tap()
    reads(page, "#seek", "Waiting for 3 more players")
    reads(page, "#seek", "Casual")
    is_called(page, re.compile("Guest"))
    expect(button(page, "Play with bots")).to_be_hidden()
    button(page, "Stop waiting").tap()
    expect(tile(page, "5+3")).to_have_attribute("aria-pressed", "false")

    page.get_by_role("radio", name="Tourne-Case", exact=True).check()
    tile(page, "3 days").tap()
    expect(tile(page, "3 days")).to_contain_text("1 waiting")
    site.time.advance(BOTS_OFFERED_AFTER)
    button(page, "Play with bots").tap()

    view = game_of(site, page)
    assert view["time_control"]["days"] == 3
    assert sum(seat["bot"] is not None for seat in view["seats"].values()) == 1


def test_whoever_waits_on_other_terms_can_be_joined_with_one_click(site, visit):
    page, bo = visit("/lobby", site.guest("Ada")), site.guest("Bo")
    with lobby_socket(bo):
        seek(bo, variant="tourne-case", clock={"initial": 420, "increment": 7}, rated=True)
        reads(page, "#pools", "7 min + 7 s")
        button(page, "Join").click()
        view = game_of(site, page)
    assert (view["variant"], view["rated"]) == ("tourne-case", True)
    assert {seat["player"]["name"] for seat in view["seats"].values()} == {"Ada", "Bo"}


@pytest.mark.slow
def test_a_partner_is_invited_and_the_pair_sits_together(site, visit):
    ada, bo = visit("/lobby", site.guest("Ada")), visit("/lobby", sign_up(site, "Bo"))
    reads(ada, "#online", "Bo")
    button(ada, "Choose a partner").click()
    button(ada.locator("#candidates"), "Bo").click()
    tile(ada, "5+3").click()
    reads(ada, "#seek", "Waiting for Bo to accept")
    reads(bo, "#news", "Ada invites you to be their partner")
    button(bo, "Accept").click()
    reads(ada, "#seek", "Waiting for 2 more players")
    reads(bo, "#partner-words", "Your partner is Ada.")

    cy, di = site.guest("Cy"), site.guest("Di")
    with lobby_socket(cy), lobby_socket(di):
        for player in (cy, di):
            seek(player, variant="team-gammon", clock=RAPID)
        teams = {seat["player"]["name"]: seat["team"] for seat in game_of(site, ada)["seats"].values()}
    assert teams["Ada"] == teams["Bo"] != teams["Cy"]
    assert game_of(site, bo)["id"] == game_of(site, ada)["id"]


def test_a_partner_is_chosen_by_name_or_from_their_profile(site, visit):
    bo = sign_up(site, "Bo")
    page = visit("/lobby", site.guest("Ada"), expected=["404"])
    button(page, "Choose a partner").click()
    confirm(page, "Choose", **{"Or an account’s name": "Nobody"})
    reads(page, "#picker", "No account has that name.")
    confirm(page, "Choose", **{"Or an account’s name": "bo"})
    reads(page, "#partner-words", "Your partner is Bo.")
    button(page, "Play alone").click()
    expect(button(page, "Choose a partner")).to_be_focused()

    page.goto(f"{site.url}/players/{bo.id}")
    page.get_by_role("link", name="Play as partners").click()
    reads(page, "#partner-words", "Your partner is Bo.")


def test_a_seek_outlives_a_restart_and_ends_when_its_player_leaves(site, visit):
    page = visit("/lobby", site.guest("Ada"), expected=["WebSocket"])
    tile(page, "2+2").click()
    reads(page, "#seek", "Waiting for 3 more players")
    site.stop()
    expect(page.locator("#offline")).to_be_visible()
    site.time.advance(60)
    site.start()
    with lobby_socket(site.guest("Bo")) as bo:
        expect(page.locator("#offline")).to_be_hidden()
        if not bo.received[-1]["pools"]:
            bo.until(lambda lobby: lobby["pools"])
        page.goto(f"{site.url}/leaderboard")
        bo.until(lambda lobby: not lobby["pools"])


def test_public_tables_are_listed_live_and_in_pages_and_a_free_seat_is_taken_with_one_click(site, visit):
    page = visit("/lobby")
    reads(page, "#open", "No table is waiting")
    oldest = site.guest("Bo").open("tourne-case", "me open", public=True)["id"]
    site.guest("Private").open("tourne-case", "me open")
    for number in range(PAGE):
        site.guest(f"Host {number}").open("team-gammon", "me open bot:1 bot:1", public=True)
    site.four(public=True)
    reads(page, "#playing", "Ada")
    expect(page.locator("#open li")).to_have_count(PAGE)
    button(page.locator("#open"), "Show more").click()
    expect(page.locator("#open li")).to_have_count(PAGE + 1)
    expect(button(page.locator("#open"), "Show more")).to_be_hidden()

    button(page, "Sit as Black").click()

    view = game_of(site, page)
    assert (view["id"], view["status"]) == (oldest, "playing")
