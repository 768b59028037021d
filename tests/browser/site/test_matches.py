"""A match, from the lobby to the lists."""

from playwright.sync_api import expect

from tests.browser.site.people import lobby_socket, seek, tile
from tests.browser.table.seating import reads


def test_a_match_is_sought_in_the_lobby_and_then_listed_as_one_thing(site, visit):
    ada, bo = site.guest("Ada"), site.guest("Bo")
    page = visit("/lobby", ada)
    expect(page.get_by_role("link", name="How it works")).to_have_attribute("href", "/learn/team-gammon/cube")
    page.get_by_label("Doubling cube").check()
    page.get_by_label("Tourne-Case", exact=True).check()
    expect(page.locator("#cube")).to_be_hidden()
    page.get_by_label("Length").select_option("3")
    with lobby_socket(bo):
        seek(bo, variant="tourne-case", match_to=3)
        expect(tile(page, "∞")).to_contain_text("1 waiting")
        tile(page, "∞").click()
        page.wait_for_url("**/t/*")
    table = page.url.rpartition("/")[2]

    page.goto(site.url)
    reads(page, "#open-tables", "Match to 3")
    bo.do(table, "resign")
    reads(page, "#open-tables", "Between games")
    site.time.advance(1)
    table = [player.do(table, "rematch") for player in (ada, bo)][-1]["next"]
    expect(page.locator("#open-tables")).not_to_contain_text("Between games")
    expect(page.locator(".tables li .stakes")).to_have_text(["Match to 3 · 2–0 (+2)"])
    bo.do(table, "resign")
    reads(page, "#recent-tables", "Won")
    expect(page.locator(".tables li .stakes")).to_have_text(["Match to 3 · 4–0 (+2, +2)"])

    page.goto(f"{site.url}/players/{ada.id}")
    expect(page.locator("#history li .score")).to_have_count(1)
    expect(page.locator("#history .match-games a")).to_have_text(["Game 1: +2", "Game 2: +2"])
