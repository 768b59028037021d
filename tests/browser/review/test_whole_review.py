"""From the first roll of a game to the upload of its record, as one player lives it."""

import re

import pytest
from playwright.sync_api import expect

from gammonhall import bots
from gammonhall.play import players
from gammonhall.rules.records.verify import verify_record
from tests.analysis.games import ENGINE_PATIENCE
from tests.browser.driving import click_play
from tests.browser.table.seating import at_turn, browser_state, button, reads, shows
from tests.support.client import eventually

# With the server's secret and the browser's contribution both fixed, the fair dice give the same game every time.
SAME_CONTRIBUTION = 'if (location.pathname === "/") crypto.getRandomValues = (bytes) => bytes.fill(7);'
PLAIN_HTTP = "delete Crypto.prototype.subtle;"


def play_badly(page, site, table):
    """Clicks the worst play of every roll to the game's end. Gives the turns that lost 0.12 or more, ranked."""
    engine, blunders, turn = bots.engine("tourne-case"), [], 0

    def on_turn_or_over():
        view = site.stranger.view(table)
        return (view["result"] or (view["to_move"] == "white" and view["turn"] > turn)) and view

    while not (view := eventually(on_turn_or_over))["result"]:
        turn, ranking = view["turn"], engine.rank(engine.rules.parse(view["position"]), view["dice"])
        if ranking[0][1].equity - ranking[-1][1].equity >= 0.12:
            blunders.append((view["position"], str(ranking[0][0]), str(ranking[-1][0])))
        at_turn(page, turn)
        click_play(page, str(ranking[-1][0]))
    return blunders, view


@pytest.mark.slow
def test_a_game_is_played_reviewed_retried_verified_downloaded_and_uploaded(site, new_page, monkeypatch):
    monkeypatch.setattr(players, "_new_secret", lambda: "ab" * 32)
    site.dice.seed(None)
    page = new_page(storage_state=browser_state(site.url))
    page.add_init_script(SAME_CONTRIBUTION + PLAIN_HTTP)
    page.goto(site.url)
    button(page, "Play against a bot").click()
    page.wait_for_url(re.compile("/t/"))
    table = page.url.rpartition("/")[2]
    blunders, view = play_badly(page, site, table)

    expect(page.locator("#scores .figure").first).to_have_text(re.compile(r"\d"), timeout=1000 * ENGINE_PATIENCE)
    page.get_by_role("link", name="Review the game").click()
    expect(page.locator("#graph")).to_be_visible(timeout=1000 * ENGINE_PATIENCE)
    expect(page.locator('#moves a:has([data-seat="white"]) .mark[data-mark="blunder"]')).to_have_count(len(blunders))

    position, best, worst = blunders[0]
    button(page, f"Try again: your {len(blunders)} blunders").click()
    shows(page, position)
    expect(page.locator('.arrow[data-layer="best"], .plays:visible')).to_have_count(0)
    click_play(page, worst)
    reads(page, "#puzzle-words", f"{worst} loses")
    button(page, "Try again").click()
    shows(page, position)
    click_play(page, best)
    reads(page, "#puzzle-words", f"{best} is the best play.")
    button(page, "Next").click()
    button(page, "Show the answer").click()
    reads(page, "#puzzle-words", f"The best play is {blunders[1][1]}.")
    button(page, "Back to the game").click()

    page.get_by_role("tab", name="Dice").click()
    reads(page, "#dice-verdict", f"All {len(view['turns'])} rolls verified.")
    expect(page.locator('.findings [data-state="right"]')).to_have_count(4)
    assert page.evaluate("crypto.subtle") is None

    with page.expect_download() as download:
        page.get_by_role("link", name="Download record").click()
    assert verify_record(download.value.path().read_bytes()).faults == ()
    page.get_by_role("link", name="Records").click()
    reads(page, ".games", "against Bot level")
    page.locator("#file").set_input_files(download.value.path())
    page.get_by_role("link", name="won").click()
    shows(page, view["position"])

    page.get_by_role("link", name="Dice", exact=True).click()
    reads(page, "#player", f"{sum(turn['roller'] == 'white' for turn in view['turns'])} rolls")
    reads(page, "#bots", f"{sum(turn['roller'] == 'black' for turn in view['turns'])} rolls")
