"""Leaderboards and players' pages."""

import re
import zipfile

from playwright.sync_api import expect

from gammonhall.store.paging import PAGE
from tests.browser.site.people import beats, link, sign_up, submit
from tests.browser.table.seating import button, reads
from tests.support.client import eventually, succeeded


def test_the_leaderboard_leads_to_a_profile_with_its_graph_its_history_and_its_records(site, visit):
    ada, bo = sign_up(site, "Ada"), sign_up(site, "Bo")
    tables = [beats(ada, bo) for _ in range(PAGE + 1)]
    ratings = [point["rating"] for point in ada.get(f"/api/players/{ada.id}/ratings/tourne-case").json()["items"]]
    page = visit("/leaderboard", bo)
    expect(page.get_by_text("Nobody has a settled rating")).to_be_visible()
    link(page, "Tourne-Case").click()
    expect(page.locator("#leaders tbody tr")).to_have_text([f"1Ada{ratings[0]}{len(tables)}", re.compile("^2Bo")])
    [standing] = bo.get(f"/api/players/{bo.id}").json()["standings"]
    reads(page, "#mine", f"Your rating is {standing['rating']}.")

    link(page, "Ada").click()
    reads(page, "#standings label:has(:checked)", f"{ratings[0]} {len(tables)} won of {len(tables)}")
    graph = page.get_by_role("slider", name="Rating")
    expect(graph).to_have_attribute("aria-valuetext", re.compile(f"^{ratings[0]} on"))
    graph.press("Home")
    expect(graph).to_have_attribute("aria-valuetext", re.compile(f"^{ratings[-1]} on"))
    expect(page.locator("#history li")).to_have_count(PAGE)
    button(page.locator("#history"), "Show more").click()
    expect(page.locator("#history a").nth(PAGE)).to_have_attribute("href", f"/t/{tables[0]}/review")
    with page.expect_download() as download:
        button(page, "Download all records").click()
    with zipfile.ZipFile(download.value.path()) as records:
        assert len(records.namelist()) == len(tables)
    link(page, "Dice statistics").click()
    expect(page).to_have_url(f"{site.url}/dice?player={ada.id}")


def test_a_profile_is_found_by_name_and_shows_partners_and_the_error_rate(site, visit):
    ada = sign_up(site, "Ada")
    team = ada.open("team-gammon", "me bot:1 bot:1 bot:1")["id"]
    ada.do(team, "resign")
    site.dice.script("21")
    table = ada.open("tourne-case", "me open", start="1,4,8/2,6,9 W")["id"]
    bo = site.guest("Bo")
    bo.do(table, "join", seat="black")
    ada.play(table)
    bo.do(table, "resign")
    succeeded(ada.post(f"/api/reviews/{table}/analysis"))
    [point] = eventually(lambda: ada.get(f"/api/players/{ada.id}/errors/tourne-case").json()["items"])

    page = visit("/leaderboard", ada)
    submit(page, "Find", **{"A player’s name": "ada"})
    expect(page.locator("#partners tbody tr")).to_have_text(["The site’s bots10%"])
    expect(page.locator("#standings .game:visible")).to_have_text(["Team Gammon", "Tourne-Case"])
    page.locator('#standings [data-variant="tourne-case"]').click()
    reads(page, "#error-chart .reading", f"{1000 * point['error_rate']:.1f} on")
    reads(page, "#form", f"Error rate {1000 * point['error_rate']:.1f} in the last analysed game. Decisions: 1.")
    reads(page, "#form-grade", "too few decisions to grade")
    expect(page.get_by_text("The graph begins with the first rated game.")).to_be_visible()
    expect(button(page, "Block")).to_be_hidden()


def test_an_unknown_player_or_game_has_no_page(site):
    assert site.stranger.get("/players/nobody").status_code == 404
    assert site.stranger.get("/leaderboard", variant="chess").status_code == 404
