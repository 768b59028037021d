"""The cube, matches, and the ways past dead turns."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import SMALL_WINDOW, assert_accessible
from tests.browser.table.seating import OPENING, at_turn, button, click_play, from_menu, reads

LAST_CHECKERS = "4/4/21/21 SPBG"
RACE = "6x3/5x3/19x3/20x3 SPBG"


def press(page, name):
    button(page.locator("#actions"), name).click()


def test_a_double_is_suggested_offered_and_taken(four, visit):
    table, players = four("21", "43", cube=True)
    players["silver"].play(table)
    cy = visit(table, players["pearl"], **SMALL_WINDOW)
    reads(cy, "#headline", "Your turn: roll, or double to 2")
    expect(cy.locator(".die")).to_have_count(0)
    players["gold"].do(table, "suggest", turn=2, play="double")
    reads(cy, "#hint", "Di suggests doubling.")
    cy.keyboard.press("k")
    cy.keyboard.press("Enter")
    reads(cy, "#hint", "Bo must take or drop.")
    players["bronze"].do(table, "take", turn=2)
    reads(cy, "#headline", "Your turn: you rolled 4-3")
    expect(cy.locator(".cube")).to_have_attribute("data-value", "2")
    reads(cy, "#move-log", "You double to 2. Ada and Bo take.")


@pytest.mark.slow
def test_four_browsers_play_a_match_through_a_restart_and_review_it(site, four, visit):
    table, players = four("21", "65", "21", "65", "65", "21", "65", start=LAST_CHECKERS, cube=True, match_to=3)
    lost = ("WebSocket", "ERR_CONNECTION")
    pages = ada, bo, cy, di = [
        visit(table, player, expected=lost, **({"size": "phone"} if seat == "bronze" else SMALL_WINDOW))
        for seat, player in players.items()
    ]

    def reach_game(number):
        for page in pages:
            reads(page, "#heading", f"Game {number} of a match to 3")
            at_turn(page, 1)

    click_play(ada, "4/2 2/1")
    press(di, "Double")
    reads(cy, "#hint", "Di suggests doubling.")
    cy.locator(".cube").click()
    button(cy, "Double to 2").click()
    press(ada, "Drop")
    reads(bo, "#hint", "Ada suggests dropping. Take and play for 2, or drop and lose 1.")
    expect(cy.locator("#status")).not_to_contain_text("suggests")
    assert_accessible(bo)
    button(bo, "Drop").tap()
    reads(bo, "#result", "You dropped the double.")
    reads(di, "#result", "Your team wins")
    button(bo, "Wait").tap()
    reads(di, "#result", "Waiting for Bo.")
    assert_accessible(di)
    for page in pages:
        button(page, "Next game").click()

    reach_game(2)
    click_play(ada, "4/off")
    press(cy, "Double")
    reads(bo, "#headline", "Cy doubles to 2")
    site.restart()
    press(bo, "Take")
    click_play(cy, "21/23 23/24")
    press(bo, "Roll")
    click_play(bo, "4/off")
    for page in pages:
        reads(page, "#result", "With the cube at 2, that makes 2 points.")
    reads(ada, "#result", "The next game starts in")
    site.time.run()

    reach_game(3)
    reads(di, "#cards", "Crawford game")
    expect(di.locator(".cube")).to_have_attribute("data-crawford", "")
    di.locator("#near .score").click()
    expect(di.locator("#match-games li")).to_have_text(["Game 1Cy and Di +1 (dropped)1–0", "Game 2Ada and Bo +21–2"])
    click_play(ada, "4/off")
    click_play(cy, "21/23 23/24")
    click_play(bo, "4/off")
    reads(ada, "#result", "Your team wins the match")
    reads(cy, "#result", "Your team loses the match")
    expect(cy.locator("#scores .points")).to_have_text(["1/3", "3/3"])
    seeds = site.stranger.view(ada.url.rsplit("/", 1)[1])["seeds"]
    assert sum(bool(seed["contribution"]) for seed in seeds) == 4

    ada.get_by_role("link", name="Review the match").click()
    ada.get_by_role("tab", name="Match").click()
    expect(ada.locator("#match-panel .games tbody tr")).to_have_count(3)
    button(ada, "Analyse the whole match").click()
    reads(ada, "#match-panel", "Errors are counted at each game")
    expect(ada.locator("#match-panel [role=status]")).to_have_count(0)


@pytest.mark.slow
def test_rolling_at_once_can_be_held_for_a_turn(four, visit):
    table, players = four("21", "43", "21", "21", "21", cube=True)
    cy = visit(table, players["pearl"], settings={"roll-at-once": True})
    players["silver"].play(table)
    reads(cy, "#headline", "Your turn: you rolled 4-3")
    button(cy, "Hold my next roll, so that I can double").click()
    players["pearl"].play(table)
    for turn, seat in enumerate(("bronze", "gold", "silver"), 3):
        players[seat].do(table, "roll", turn=turn)
        players[seat].play(table)
    expect(button(cy, "Double")).to_be_visible()
    cy.keyboard.press("r")
    reads(cy, "#headline", "Your turn: you rolled")
    expect(cy.locator('[data-action="hold"]')).to_have_attribute("aria-pressed", "false")


@pytest.mark.slow
def test_a_race_is_played_out_by_consent_and_then_judged(four, visit):
    table, players = four(*["21"] * 8, start=RACE)
    for _ in range(8):
        players[players["silver"].view(table)["to_move"]].play(table)
    ada, bo, cy = (visit(table, players[seat], **SMALL_WINDOW) for seat in ("silver", "bronze", "pearl"))
    from_menu(ada, "Play it out")
    button(ada.locator("#question"), "Play it out").click()
    button(bo, "Agree").click()
    reads(ada, "#cards", "Waiting for Cy and Di to agree")
    button(cy.locator("#cards"), "Agree").click()
    players["gold"].do(table, "playout")
    reads(bo, "#result", "The end was played out.")
    expect(bo.locator("#scores .figure").nth(1)).to_have_text(re.compile(r"^[+−]?\d\.\d\d$"))


@pytest.mark.slow
def test_a_race_is_played_for_its_player_until_they_stop_that(site, visit):
    site.dice.script(*["21"] * 9)
    ada, bo = site.guest(), site.guest("Bo")
    table = ada.open("team-gammon", "me bot:1 open bot:1", start=RACE)
    bo.do(table, "join", seat="pearl")
    page = visit(table, ada)
    button(page, "Play for me").click()
    at_turn(page, 2)
    button(page, "Stop").click()
    expect(button(page, "Play for me")).to_be_visible()
    bo.play(table)
    reads(page, "#headline", "Your turn")
    assert [turn.get("automatic") for turn in ada.view(table)["turns"]] == [True, None, None, None]


@pytest.mark.slow
def test_the_pace_is_remembered_and_a_lone_player_has_no_chat_until_somebody_writes(site, visit):
    ada = site.guest()
    first, second = (ada.open("team-gammon", "me bot:1 bot:1 bot:1", start=OPENING) for _ in range(2))
    page = visit(first, ada)
    expect(page.locator("#chat")).to_be_hidden()
    button(page, "Menu and settings").click()
    page.locator("#pace").get_by_text("Fast").click()
    ada.wait_for(first, lambda view: view["pace"] == "fast")
    page.goto(f"{site.url}/t/{second['id']}")
    ada.wait_for(second, lambda view: view["pace"] == "fast")
    site.guest("Eve").do(second, "chat", channel="table", text="Hello")
    expect(page.locator("#chat-log")).to_be_visible()


@pytest.mark.slow
def test_hopeless_bots_offer_to_resign(site, visit):
    site.dice.script(*["21"] * 5)
    ada = site.guest()
    page = visit(ada.open("team-gammon", "me bot:5 bot:5 bot:5", start="3x3/3x3/7x8/7x8 PBGS"), ada)
    reads(page, "#cards", "Bot Sirius and Bot Mira offer to resign, for 1 point.")
    button(page, "Accept").click()
    reads(page, "#result", "Your team wins")
