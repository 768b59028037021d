"""Takebacks, rematches and matches."""

from playwright.sync_api import expect

from tests.browser.driving import click_play
from tests.browser.table.seating import OPENING, at_turn, button, reads, shows

TAKE_BACK = "Take back my last play"


def test_a_takeback_is_at_once_against_bots_and_the_dice_stay(site, visit):
    site.dice.script("64", "21", "21", "21", "31")
    ada = site.guest()
    page = visit(ada.open("team-gammon", "me bot:1 bot:1 bot:1", start=OPENING), ada)
    click_play(page, "24/18 24/20")
    at_turn(page, 5)
    button(page, TAKE_BACK).click()
    reads(page, "#headline", "Your turn: Silver rolled 6-4")
    shows(page, OPENING)
    expect(page.locator("#move-list li")).to_have_count(0)
    click_play(page, "24/18 18/14")
    at_turn(page, 5)
    reads(page, "#move-list li:first-child", "24/18 18/14")


def test_a_takeback_against_people_needs_consent(four, visit):
    table, players = four("64", "21")
    ada, cy = visit(table, players["silver"]), visit(table, players["pearl"])
    click_play(ada, "24/18 24/20")
    button(ada, TAKE_BACK).click()
    reads(ada, "#cards", "Waiting for Cy and Di")
    button(cy, "Decline").click()
    reads(ada, "#toast", "declined")

    click_play(cy, "1/3")
    button(ada, TAKE_BACK).click()
    button(cy, "Allow").click()
    for page in (ada, cy):
        at_turn(page, 1)
        shows(page, OPENING)


def test_a_rematch_with_swapped_partners_takes_everybody_along_and_keeps_the_score(site, four, visit):
    table, players = four("21", start="1/-/19/7x8 SPBG")
    ada, bo, cy, di = (visit(table, player) for player in players.values())
    watcher = visit(table)
    button(watcher, "Flip the board").click()
    expect(watcher.locator(".board")).to_have_attribute("data-team", "bottom")
    reads(watcher, "#near", "Cy")
    click_play(ada, "1/off")

    button(bo, "Rematch").click()
    button(cy, "Decline").click()
    reads(bo, "#toast", "declined")
    button(ada, "Swap partners").click()
    reads(bo, "#result", "partners swapped")
    for page in (bo, cy, di):
        button(page, "Accept").click()

    following = site.stranger.wait_for(table, lambda view: view["next"])["next"]
    for page in (ada, bo, cy, di, watcher):
        page.wait_for_url(f"{site.url}/t/{following}")
    reads(ada, "#near", "Di")
    reads(ada, "#near .score", "1, 0")
    assert all(seed["contribution"] for seed in site.stranger.view(following)["seeds"])


def test_a_match_goes_on_by_itself_until_it_is_won(site, visit):
    site.dice.script("21", "21")
    ada = site.guest()
    page = visit(ada.open("tourne-case", "me bot:1", start="11,12,12/0,0,5 W", match_to=3), ada)
    at_turn(page, 1)
    click_play(page, "11/12")
    reads(page, "#heading", "Game 2 of a match to 3")
    reads(page, "#near .score", "2/3")
    at_turn(page, 1)
    click_play(page, "11/12")
    reads(page, "#result", "You win the match")
    expect(button(page, "Rematch")).to_be_visible()
