"""Games from the front page to the result, by clicking."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

import gammonhall
from tests.browser.driving import SMALL_WINDOW
from tests.browser.table.seating import arrived, at_turn, browser_state, button, click_play, reads, shows


def brisk_play(view):
    """The legal play that leaves the mover's last checker farthest on, so that games are short."""
    rules = gammonhall.variant(view["variant"])
    position, seat = rules.parse(view["position"]), view["to_move"]
    goal = rules.places("off") or rules.places("home")

    def lag(play):
        return [rules.distance(seat, source, goal[0]) for source in rules.sources(play.result, seat)]

    return str(min(rules.legal_plays(position, view["dice"]), key=lag))


def play_to_the_end(site, table, pages):
    def persons_turn(after):
        return lambda view: view["result"] or (view["turn"] > after and view["to_move"] in pages)

    turn = 0
    while not (view := site.stranger.wait_for(table, persons_turn(turn)))["result"]:
        turn, page = view["turn"], pages[view["to_move"]]
        at_turn(page, turn)
        click_play(page, brisk_play(view))
    return view


def table_of(page):
    page.wait_for_url(re.compile("/t/"))
    return arrived(page).url.rsplit("/", 1)[1]


@pytest.mark.slow
def test_four_people_in_four_browsers_play_team_gammon_to_the_end(site, new_page):
    site.dice.seed(7)
    # High rolls keep the clicks few.
    site.dice.script(*Random(7).choices(("65", "64", "66", "55"), k=60))
    window = {"storage_state": browser_state(site.url), **SMALL_WINDOW}
    host = new_page(site.url, **window)
    host.get_by_label("Your name").fill("Ada")
    button(host, "Set up a table").first.click()
    button(host, "Open the table").click()
    table = table_of(host)
    pages = {"silver": host}
    for seat, name in {"bronze": "Bo", "pearl": "Cy", "gold": "Di"}.items():
        link = host.get_by_label("Link", exact=True).input_value()
        pages[seat] = friend = arrived(new_page(link, **window))
        friend.get_by_label("Your name").fill(name)
        button(friend.locator(f'#room li[data-seat="{seat}"]'), "Sit here").click()
        reads(host, f'.seat[data-seat="{seat}"]', name)

    view = play_to_the_end(site, table, pages)

    assert view["result"]["reason"] == "home"
    assert all(seed["contribution"] for seed in view["seeds"])
    winner = view["result"]["winner"]
    for seat, page in pages.items():
        shows(page, view["position"])
        won = view["seats"][seat]["team"] == winner
        reads(page, "#result", "Your team wins" if won else "Your team loses")
        reads(page, "#result", "bore off every checker")
        expect(page.locator("#move-list li")).to_have_count(len(view["turns"]))


def test_one_click_starts_tourne_case_against_a_bot_which_is_played_to_the_end(site, new_page):
    site.dice.seed(3)
    site.dice.opening(2, 2, 1, 4)
    page = new_page(site.url, storage_state=browser_state(site.url), **SMALL_WINDOW)
    button(page, "Play against a bot").click()
    table = table_of(page)
    reads(page, "#announcements", "Opening roll: you 3, Bot Rigel 3. A tie")
    reads(page, "#announcements", "Opening roll: you 2, Bot Rigel 5. Bot Rigel starts.")

    view = play_to_the_end(site, table, {"white": page})

    shows(page, view["position"])
    reads(page, "#result", "brought every checker home")
    reads(page, "#result", view["ending"]["why"] or "It is worth 1 point.")
    expect(page.get_by_role("link", name="Review the game")).to_have_attribute("href", f"/t/{table}/review")
    with page.expect_download() as download:
        page.locator("#result").get_by_role("link", name="Record").click()
    assert download.value.path().read_text().startswith('[Variant "tourne-case"]')
    page.get_by_role("link", name="New game").click()
    reads(page, "#recent-tables", "Won" if view["result"]["winner"] == "white" else "Lost")
