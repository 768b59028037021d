import re

from playwright.sync_api import expect

from gammonhall.app.strategy.model import study_of
from gammonhall.rules import VARIANTS
from tests.browser.driving import assert_accessible
from tests.browser.table.seating import button


def test_an_opening_is_chosen_on_the_strategy_page_and_opened_in_the_analysis_board(shared_site, new_page):
    page = new_page(f"{shared_site.url}/rules/tourne-case", size="phone")
    page.get_by_role("link", name="Strategy").click()
    button(page, "6-4").click()
    expect(button(page, "6-4")).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".opening .board-link")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    assert_accessible(page)
    page.locator(".opening .board-link").click()
    expect(page).to_have_url(re.compile(r"/analysis\?variant=tourne-case&position=0.*&dice=64"))


def test_every_study_has_its_page_in_french_and_is_linked_from_the_lesson(shared_site):
    for name in filter(study_of, VARIANTS):
        page = shared_site.http.get(f"{shared_site.url}/strategy/{name}", headers={"Accept-Language": "fr"}).text
        assert f"{100 * study_of(name).starts[0].win:.1f}".replace(".", ",") in page
        assert page.count("data-href=") == sum(len(opening.rolls) for opening in study_of(name).openings)
        assert f'href="/strategy/{name}"' in shared_site.http.get(f"{shared_site.url}/learn/{name}").text
