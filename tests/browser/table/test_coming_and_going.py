"""Absent players, other tabs and devices, and broken connections."""

import re

import pytest
from playwright.sync_api import expect

from gammonhall.table import limits
from tests.browser.table.seating import arrived, at_turn, button, click_play, from_menu, reads, shows

REFUSED = ("WebSocket", "/api/me")
CLOCK_STANDS = """async () => {
    const time = document.querySelector("#near .time"), before = time.textContent;
    await new Promise((done) => setTimeout(done, 1200));
    return time.textContent === before;
}"""
AFTER_ONE_STEP = "18,24x7/18x8/1x8/7x8 SPBG"


def plays(player, table):
    return [turn["play"] for turn in player.view(table)["turns"]]


def after(site, page, seconds):
    """The page counts an offer down by its own clock, so it must ask again when the server's has jumped."""
    site.time.advance(seconds)
    page.reload()


def test_a_partner_plays_for_one_who_is_away_or_lets_a_bot_until_they_return(site, four, visit):
    table, players = four("64", "21", "31", "21", "21")
    with players["silver"].socket(table):
        bo = visit(table, players["bronze"])
        seat = bo.locator('.seat[data-seat="silver"]')
        expect(seat).to_have_attribute("data-presence", "connected")
    expect(seat).to_have_attribute("data-presence", "away")

    after(site, bo, limits.COVER_AFTER)
    button(bo, "Play their turns").click()
    reads(bo, "#hint", "You are playing for Ada")
    click_play(bo, "24/18 24/20")
    at_turn(bo, 2)
    button(bo, "Let a bot play").click()
    expect(seat).to_contain_text("bot plays")
    for turn in ("pearl", "bronze", "gold"):
        players[turn].play(table)
    at_turn(bo, 6)

    with players["silver"].socket(table):
        expect(seat).to_contain_text("pips")
        expect(bo.locator("#cards *")).to_have_count(0)
    assert players["silver"].view(table)["seats"]["silver"]["cover"] is None


def test_a_game_is_called_off_without_a_first_play_and_claimed_from_one_who_left(site, four, visit):
    table, players = four("64", "21", "21", "21", "21", "21")
    site.time.advance(limits.ABORT_AFTER)
    page = visit(table, players["pearl"])
    button(page, "Call the game off").click()
    assert players["pearl"].view(table)["status"] == "playing"
    button(page.locator("#question"), "Call the game off").click()
    reads(page, "#result", "You called it off, as Ada had made no first play.")

    table, players = four()
    for player in ("silver", "pearl", "bronze", "gold"):
        players[player].play(table)
    site.time.advance(limits.ABANDON_AFTER)
    page = visit(table, players["pearl"])
    button(page, "Claim the win").click()
    reads(page, "#result", "Ada left the game.")


@pytest.mark.slow
def test_the_private_link_works_once_and_two_devices_stay_in_step_over_a_reload(four, visit, new_page):
    table, players = four("64")
    page = visit(table, players["silver"])
    from_menu(page, "Move to another device")
    link = page.locator("#link input").input_value()
    page.keyboard.press("Escape")

    other = new_page(link, expected=("Failed to load resource",))
    button(other, "Continue on this device").click()
    click_play(other, "24/20")
    click_play(page, "24/18")
    page.reload()
    shows(page, AFTER_ONE_STEP)
    click_play(page, "18/14")
    at_turn(other, 2)
    shows(other, "14,24x7/18x8/1x8/7x8 PBGS")

    other.goto(link)
    button(other, "Continue on this device").click()
    expect(other.locator("#problem")).to_contain_text(re.compile("used|expired"))


def test_a_play_made_while_cut_off_is_sent_once_and_missed_turns_are_shown(four, line, visit):
    table, players = four("64", "21", "31")
    page = visit(table, players["silver"], via=line.url, expected=REFUSED)
    at_turn(page, 1)
    page.evaluate("Object.defineProperty(navigator, 'onLine', {value: false})")
    line.cut()
    reads(page, "#hint", "You are offline")
    click_play(page, "24/18 24/20")
    reads(page, "#hint", "sent")
    assert plays(players["silver"], table) == []
    line.mend()
    at_turn(page, 2)

    line.cut()
    players["pearl"].play(table, "1/3 1/2")
    line.mend()
    at_turn(page, 3)
    reads(page, "#announcements", "Cy rolled 2-1")
    assert plays(players["silver"], table) == ["24/18 24/20", "1/3 1/2"]


def test_a_play_whose_answer_was_lost_is_not_made_twice_and_an_unsent_one_survives_a_reload(four, line, visit):
    table, players = four("64", "21", "21", "21", "64", "21")
    page = visit(table, players["silver"], via=line.url, expected=REFUSED)
    at_turn(page, 1)
    line.lose("down")
    click_play(page, "24/18 24/20")
    players["silver"].wait_for(table, lambda view: view["turn"] == 2)
    line.mend()
    at_turn(page, 2)
    for seat in ("pearl", "bronze", "gold"):
        players[seat].play(table)
    at_turn(page, 5)
    expect(page.locator("#toast")).to_be_empty()

    line.lose("up")
    click_play(page, "24/18 24/20")
    assert len(plays(players["silver"], table)) == 4
    page.goto("about:blank")
    line.mend()
    page.go_back()
    at_turn(page, 6)
    assert plays(players["silver"], table)[::4] == ["24/18 24/20"] * 2


def test_a_restart_in_mid_turn_leaves_everybody_where_they_were(site, four, visit):
    table, players = four("64", "21", clock={"initial": 600, "increment": 0})
    pages = ada, bo = [visit(table, players[seat], expected=REFUSED) for seat in ("silver", "bronze")]
    click_play(bo, "24/20")
    click_play(ada, "24/18")
    reads(ada, "#hint", "Bo suggests 24/20")

    site.stop()
    for page in pages:
        reads(page, "#hint", "The server does not answer")
    assert ada.evaluate(CLOCK_STANDS)
    site.start()
    for page in pages:
        arrived(page)
    shows(ada, AFTER_ONE_STEP)
    reads(ada, "#hint", "Bo suggests 24/20")
    expect(bo.locator('.arrow[data-layer="draft"]')).to_have_attribute("data-to", "18")
    click_play(ada, "24/20")
    for page in pages:
        at_turn(page, 2)
        shows(page, "18,20,24x6/18x8/1x8/7x8 PBGS")
