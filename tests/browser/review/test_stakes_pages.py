from playwright.sync_api import expect

from tests.analysis.games import DOUBLED, analysed, resigned_match, uploaded
from tests.browser.driving import assert_accessible
from tests.browser.table.seating import button, reads


def test_a_double_is_judged_in_the_review_and_taken_to_the_analysis_board(site, new_page):
    review_id = uploaded(site.stranger, DOUBLED)
    analysed(site.stranger, review_id)
    page = new_page(f"{site.url}/review/{review_id}#2", size="phone")
    reads(page, "#turn .doubling", "Pearl doubles to 2.")
    reads(page, "#turn [data-right]", "No double")
    expect(page.locator(".cube")).to_have_attribute("data-owner", "top")
    curve = page.locator("#graph svg").bounding_box()
    for label in (label.bounding_box() for label in page.locator("#graph :is(.ahead, .reading)").all()):
        assert label["y"] + label["height"] <= curve["y"] or label["y"] >= curve["y"] + curve["height"]
    number = page.locator("#moves .number").first
    one_line = number.bounding_box()["height"]
    number.evaluate("number => number.textContent = 1114")
    assert number.bounding_box()["height"] == one_line
    page.keyboard.press("End")
    reads(page, "#turn", "Pearl drops.")
    page.click("#explore")
    reads(page, "#cube-verdict [data-right]", "Double, drop")
    page.click("#stakes summary")
    page.get_by_label("Owned by").select_option("bottom")
    expect(page.locator(".cube")).to_have_attribute("data-owner", "bottom")
    page.get_by_label("Match to").select_option("5")
    reads(page, "#worth", "to win the match")
    expect(page.locator("#cube-verdict")).to_be_empty()
    assert_accessible(page)


def test_a_match_has_one_review_with_totals_and_a_way_from_game_to_game(site, new_page):
    first, second = resigned_match(site)
    page = new_page(f"{site.url}/t/{first}/review", size="phone")
    assert len({tab.bounding_box()["y"] for tab in page.get_by_role("tab").all()}) == 1
    page.get_by_role("link", name="Next game").click()
    expect(page).to_have_url(f"{site.url}/t/{second}/review#1")
    reads(page, "#score", "Game 2")
    page.get_by_role("tab", name="Match").click()
    button(page, "Analyse the whole match").click()
    reads(page, "#match-panel .seats", "Ada")
    expect(page.locator("#match-panel .games tbody tr")).to_have_count(2)
