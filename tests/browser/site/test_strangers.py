"""The hall from end to end."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import click_play
from tests.browser.site.people import PASSWORD, link, submit, tile
from tests.browser.table.seating import arrived, at_turn, button, reads, resign
from tests.support.client import first_play


@pytest.mark.slow
def test_four_strangers_sign_up_are_paired_finish_a_rated_game_and_see_their_ratings_change(site, visit):
    site.dice.seed(7)
    pages = {name: visit("/") for name in ("Ada", "Бо", "千代", "Di")}
    for name, page in pages.items():
        link(page, "Sign in").click()
        link(page, "Sign up").click()
        submit(page, "Sign up", Name=name, Password=PASSWORD)
        button(page, "I have saved them").click()
        expect(page.get_by_role("radio", name="Rated")).to_be_checked()
        tile(page, "10+5").click()
    for page in pages.values():
        page.wait_for_url(re.compile("/t/"))
    [table] = {arrived(page).url.rsplit("/", 1)[1] for page in pages.values()}
    view = site.stranger.view(table)
    assert view["rated"]
    assert all(seed["contribution"] for seed in view["seeds"])
    seated = {seat: pages[held["player"]["name"]] for seat, held in view["seats"].items()}

    for _ in range(2):
        at_turn(seated[view["to_move"]], view["turn"])
        click_play(seated[view["to_move"]], first_play(view))
        view = site.stranger.wait_for(table, lambda now, turn=view["turn"]: now["turn"] > turn)
    resign(seated["pearl"])
    button(seated["gold"], "Resign too").click()

    for seat, page in seated.items():
        won = seat in ("silver", "bronze")
        reads(page, "#result", "Your team wins" if won else "Your team resigned")
        page.goto(f"{site.url}/players/{view['seats'][seat]['player']['id']}")
        outcome = page.locator("#history .outcome")
        expect(outcome).to_have_text(re.compile(r"Won\+[1-9]" if won else r"Lost−[1-9]"))
        change = int(outcome.locator("span").inner_text().replace("−", "-"))
        reads(page, '#standings [data-variant="team-gammon"] strong', f"{1500 + change}?")
        reads(page, "#rating-chart .reading", str(1500 + change))
