"""Practice and puzzles, as players meet them."""

import re

import pytest
from playwright.sync_api import expect

from gammonhall import bots
from gammonhall.features.coach import stock
from gammonhall.table.limits import DAY
from tests.analysis.games import ENGINE_PATIENCE
from tests.browser.driving import SMALL_WINDOW, assert_accessible, key_play, tab_to
from tests.browser.table.seating import at_turn, browser_state, button, click_play, reads, shows
from tests.features.coach.games import worst_play
from tests.support.client import eventually


def lose(page, site, table):
    """Clicks the worst play of every roll. Gives the position, best play and worst play of the costliest three."""
    engine, mistakes, turn = bots.engine("tourne-case"), [], 0

    def on_turn_or_over():
        view = site.stranger.view(table)
        return (view["result"] or (view["to_move"] == "white" and view["turn"] > turn)) and view

    while not (view := eventually(on_turn_or_over))["result"]:
        turn, ranking = view["turn"], engine.rank(engine.rules.parse(view["position"]), view["dice"])
        (best, most), (worst, least) = ranking[0], ranking[-1]
        mistakes.append((most.equity - least.equity, turn, view["position"], str(best), str(worst)))
        at_turn(page, turn)
        click_play(page, str(worst))
    assert view["result"]["winner"] == "black"
    return sorted(mistake[1:] for mistake in sorted(mistakes)[-3:])


def test_a_newcomer_loses_to_a_bot_reads_why_and_meets_the_mistake_again_on_a_later_day(site, new_page):
    page = new_page(site.url, storage_state=browser_state(site.url), **SMALL_WINDOW)
    page.locator('[data-quick="tourne-case"]').click()
    page.wait_for_url(re.compile("/t/"))
    mistakes = lose(page, site, page.url.rpartition("/")[2])
    turn, position, best, worst = mistakes[0]

    page.get_by_role("link", name="Review the game").click()
    expect(page.get_by_role("link", name="3 to practise")).to_be_visible(timeout=1000 * ENGINE_PATIENCE)
    page.locator(f'#moves a[href="#{turn}"]').click()
    reads(page, "#turn", f"Best was {best}.")
    why = page.locator("#turn .why li").first.inner_text()

    site.time.advance(DAY)
    page.goto(site.url)
    page.get_by_role("link", name="3 to practise").click()
    shows(page, position)
    click_play(page, worst)
    reads(page, "#puzzle-why", why)
    reads(page, "#return", "It comes back tomorrow.")
    button(page, "Show the answer").click()
    for _, next_position, next_best, _ in mistakes[1:]:
        button(page, "Next").click()
        shows(page, next_position)
        click_play(page, next_best)
    button(page, "Finish").click()
    reads(page, "#rest", "Right at the first try: 2 of 3.")

    site.time.advance(DAY)
    page.reload()
    reads(page, "#puzzle-title", "1 of 1")
    shows(page, position)
    click_play(page, best)
    reads(page, "#puzzle-words", f"{best} is the best play.")


@pytest.mark.slow
def test_a_visitor_solves_the_daily_puzzle_by_keyboard_and_a_friend_misses_it_from_the_link(site, new_page):
    page = new_page(storage_state=browser_state(site.url, **{"puzzles-game": "tourne-case"}))
    page.goto(site.url)
    page.get_by_role("link", name="Puzzle of the day").click()
    reads(page, "#puzzle-words", "Find the best play")
    link = page.get_by_role("textbox", name="Link").input_value()
    puzzle = next(each for _, each in stock.shipped("tourne-case") if link.endswith(each.id))
    expect(page.locator("#explore")).to_be_hidden()
    key_play(page, puzzle.best)
    reads(page, "#puzzle-words", "is the best play")
    reads(page, "#rating", "+")
    assert_accessible(page)
    expect(button(page, "More puzzles")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("textbox", name="Link")).not_to_have_value(link)
    expect(page.locator("#recent a")).to_have_count(1)

    friend = new_page(link, size="phone", locale="fr-FR")
    shows(friend, puzzle.position)
    click_play(friend, worst_play(puzzle))
    reads(friend, "#puzzle-words", "Il y a mieux")
    reads(friend, "#origin", "Résolu par 1 des 2 joueurs.")
    tab_to(friend, friend.locator(".why button").first)
    expect(friend.locator(".board-exhibit")).to_be_visible()
    assert_accessible(friend)
