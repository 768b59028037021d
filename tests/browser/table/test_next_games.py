"""Takebacks, rematches and matches."""

from playwright.sync_api import expect

from tests.browser.table.seating import OPENING, at_turn, button, click_play, from_menu, reads

TAKE_BACK = "Take back my last play"


def test_against_bots_a_double_click_takes_back_one_play_and_the_dice_stay(site, visit):
    site.dice.script("64", "21", "21", "21", "31", "21", "21", "21", "65")
    ada = site.guest()
    table = ada.open("team-gammon", "me bot:1 bot:1 bot:1", start=OPENING)
    for turn in (5, 9):
        ada.play(table)
        ada.wait_for(table, lambda view, turn=turn: view["turn"] == turn)
    page = visit(table, ada)
    at_turn(page, 9)
    # The second click comes after the server has answered the first.
    button(page, TAKE_BACK).click()
    reads(page, "#headline", "Your turn: you rolled 3-1")
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    expect(page.locator("#move-list li")).to_have_count(4)
    click_play(page, "24/21 24/23")
    at_turn(page, 9)
    reads(page, "#move-list li:nth-child(5)", "24/21 24/23")
    assert ada.view(table)["takebacks"] == 1


def test_a_takeback_against_people_needs_consent(four, visit):
    table, players = four("64", "21")
    players["silver"].play(table)
    page = visit(table, players["silver"])
    from_menu(page, "Take back my play")
    reads(page, "#cards", "Waiting for Cy and Di")
    players["pearl"].do(table, "decline", what="takeback")
    reads(page, "#toast", "declined")

    players["pearl"].play(table)
    players["pearl"].do(table, "takeback")
    button(page, "Allow").click()
    reads(page, "#toast", "A play was taken back")
    at_turn(page, 2)


def test_a_rematch_with_swapped_partners_takes_everybody_along_and_keeps_the_score(site, four, visit):
    table, players = four("21", start="1/-/19/7x8 SPBG")
    ada, bo = (visit(table, players[seat]) for seat in ("silver", "bronze"))

    with players["pearl"].socket(table), players["gold"].socket(table):
        click_play(ada, "1/off")
        button(bo, "Rematch").click()
        button(ada, "Decline").click()
        reads(bo, "#toast", "declined")
        button(ada, "Swap partners").click()
        reads(bo, "#result", "partners swapped")
        button(bo, "Accept").click()
        for seat in ("pearl", "gold"):
            players[seat].do(table, "rematch", swap=True)

    following = site.stranger.wait_for(table, lambda view: view["next"])["next"]
    for page in (ada, bo):
        page.wait_for_url(f"{site.url}/t/{following}")
    reads(ada, "#near", "Di")
    reads(ada, "#near .score", "1, 0")
    assert sum(bool(seed["contribution"]) for seed in site.stranger.view(following)["seeds"]) == 2


def test_a_match_goes_on_by_itself_until_it_is_won(site, visit):
    site.dice.script("21", "21")
    ada = site.guest()
    page = visit(ada.open("tourne-case", "me bot:1", start="11,12,12/0,0,5 W", match_to=3), ada)
    at_turn(page, 1)
    click_play(page, "11/12")
    reads(page, "#result", "The next game starts in")
    site.time.advance(8)
    reads(page, "#heading", "Game 2 of a match to 3")
    reads(page, "#near .score", "2/3")
    at_turn(page, 1)
    click_play(page, "11/12")
    reads(page, "#result", "You win the match")
    reads(page, "#result", "It is two points because")
    expect(button(page, "Rematch")).to_be_visible()
