"""Other people's bots, as a person meets them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.site.people import beats, link
from tests.browser.table.seating import button, reads
from tests.support.agents import First


def test_a_stranger_sees_a_bot_come_online_and_challenges_it(site, visit, online):
    page = visit("/lobby", size="phone")
    expect(page.locator("#lobby")).to_have_attribute("data-link", "online")
    expect(page.locator("#bots-online")).to_be_hidden()
    online("Runner", First("backgammon"), First("team-gammon"))
    reads(page, "#bots", "BOT")
    expect(page.locator("#online")).not_to_contain_text("Runner")
    page.get_by_label("Game against Runner").select_option("team-gammon")
    button(page, "Challenge Runner").tap()

    page.wait_for_url(re.compile("/t/"))
    view = site.stranger.wait_for(page.url.rsplit("/", 1)[1], lambda view: view["status"] == "playing")
    assert [seat["bot"] or seat["name"][:5] for seat in view["seats"].values()] == ["Guest", 4, "Runne", 4]
    expect(page.locator(".sitter-name:visible", has_text="Runner").last).to_contain_text("BOT")


@pytest.mark.slow
def test_bots_have_a_leaderboard_of_their_own(site, visit, online, monkeypatch):
    monkeypatch.setattr("gammonhall.features.ratings.service.PROVISIONAL_GAMES", 1)
    beats(online("Runner", First("plakoto")), online("Walker", First("plakoto")))
    page = visit("/leaderboard?bots=true")
    link(page, "Tourne-Case").click()
    reads(page, "#leaders", "Runner")
    link(page, "People").click()
    reads(page, "#leaders", "Nobody has a settled rating")
    link(page, "Bots").click()
    page.locator("#leaders a", has_text="Runner").click()
    reads(page, "#standings label:has(:checked)", "Tourne-Case, among bots")
    expect(page.locator("#rating-chart .plot")).to_be_visible()
