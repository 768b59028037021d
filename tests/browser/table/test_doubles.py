"""Consulting doubles (M8), with the opening roll (B1) and offers of fewer points (B6)."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import SMALL_WINDOW, assert_accessible, click_play
from tests.browser.table.seating import arrived, arrows, at_turn, browser_state, button, from_menu, reads, say

NAMES = {"white": "Ada", "white-2": "Bo", "black": "Cy", "black-2": "Di"}
NEAR_THE_END = "1,2,5,6/6x5,8x5,9x5 W"


def press(page, name, within="#actions"):
    button(page.locator(within), name).click()


@pytest.mark.slow
def test_four_browsers_play_a_backgammon_match_as_consulting_doubles(site, visit):
    site.dice.script("65", "21", "65", "21", "21", "65", "21")
    people = {seat: site.guest(name) for seat, name in NAMES.items()}
    seats = dict.fromkeys(NAMES, "open") | {"white": "me"}
    table = people["white"].open("backgammon", seats, doubles=True, cube=True, match_to=3, start=NEAR_THE_END)
    for seat in list(NAMES)[1:]:
        people[seat].do(table, "join", seat=seat)
    pages = ada, bo, cy, di = [
        visit(table, player, **({"size": "phone"} if seat == "black-2" else SMALL_WINDOW))
        for seat, player in people.items()
    ]

    say(bo, "team", "Take two off")
    click_play(bo, "6/off 5/off")
    expect(arrows(ada, "suggestion")).to_have_count(2)
    reads(ada, "#chat-log", "Take two off")
    expect(arrows(cy, "suggestion")).to_have_count(0)
    press(ada, "Adopt")
    press(cy, "Roll")
    click_play(cy, "9/7 9/8")
    reads(bo, "#headline", "Your turn: roll, or double to 2")
    from_menu(di, "Resign")
    press(di, "Offer 1 point", "#question")
    reads(cy, "#cards", "Di would like to offer to resign, for 1 point.")
    press(cy, "Agree", "#cards")
    reads(ada, "#cards", "Cy and Di offer to resign, for 1 point. Playing on could bring up to 2.")
    assert_accessible(ada)
    press(ada, "Play on", "#cards")
    reads(di, "#cards", "The offer of 1 point was not accepted")
    press(bo, "Roll")
    click_play(bo, "2/off 1/off")
    reads(di, "#result", "Your team loses")
    reads(di, "#result", "It is a gammon")
    for page in pages:
        button(page, "Next game").click()

    for page in pages:
        reads(page, "#heading", "Game 2 of a match to 3 · Crawford")
        at_turn(page, 1)
    click_play(ada, "2/off 1/off")
    click_play(cy, "9/7 9/8")
    click_play(bo, "6/off 5/off")
    reads(bo, "#result", "Your team wins the match")
    reads(cy, "#result", "Your team loses the match")
    bo.get_by_role("link", name="Review the match").click()
    for name in NAMES.values():
        reads(bo, "main", name)


def test_doubles_are_set_up_with_a_bot_as_partner_and_open_with_the_opening_dice(site, new_page):
    site.dice.opening(2, 0)
    page = new_page(f"{site.url}/?variant=backgammon", storage_state=browser_state(site.url), **SMALL_WINDOW)
    page.get_by_label("Two a side").check()
    for seat in list(NAMES)[1:]:
        page.locator(f'select[name="{seat}"]').select_option("bot:1")
    button(page, "Start the game").click()
    page.wait_for_url(re.compile("/t/"))
    reads(arrived(page), "#hint", "You start, with these two dice.")
    reads(page, "#headline", "Your turn: you rolled 3-1")
    expect(page.locator("#circle li")).to_have_text(
        [re.compile(name) for name in ("White", "Black", "White 2", "Black 2")]
    )


@pytest.mark.slow
def test_a_pair_in_the_lobby_stays_a_pair_when_it_picks_a_game_for_two(site, new_page):
    ada, bo = site.guest(), site.guest("Bo")
    page = new_page(f"{site.url}/lobby?partner={bo.id}", storage_state=browser_state(site.url, ada), **SMALL_WINDOW)
    reads(page, "#partner-words", "Your partner is Bo.")
    page.get_by_label("Plakoto").check()
    expect(page.get_by_label("Two a side")).to_be_checked()
    reads(page, "#partner-words", "Your partner is Bo.")
