import pytest
from playwright.sync_api import expect

from tests.analysis.games import analysed, uploaded
from tests.browser.driving import assert_accessible
from tests.browser.table.seating import reads, shows

START, MADE = "0,0,0/0,0,0 W", "0,3,5/0,0,0 B"
RECORD = f'[Variant "tourne-case"]\n[Start "{START}"]\nW 53: 0/5 0/3'


@pytest.fixture
def address(site):
    review_id = uploaded(site.stranger, RECORD)
    analysed(site.stranger, review_id)
    return f"{site.url}/review/{review_id}#1"


def shows_the_shots(page):
    shows(page, MADE)
    expect(page.locator(".board .lit")).to_have_count(2)
    expect(page.locator(".board-exhibit svg")).to_have_count(13)


def shows_the_turn(page):
    shows(page, START)
    expect(page.locator(".board .lit, .board-exhibit")).to_have_count(0)
    expect(page.locator(".board .arrow").first).to_be_visible()


def test_a_reason_shows_its_checkers_and_rolls_under_the_pointer_the_focus_or_a_finger(address, new_page):
    page = new_page(address)
    reason = page.get_by_role("button", name="Leaves checkers on 3 and 5: Black hits one with 24 of 36 rolls")
    reason.hover()
    shows_the_shots(page)
    page.mouse.move(0, 0)
    shows_the_turn(page)
    reason.focus()
    shows_the_shots(page)
    assert_accessible(page)
    page.get_by_role("tab", name="Summary").click()
    shows_the_turn(page)
    reads(page, ".seats", "too few decisions to grade")

    phone = new_page(address, size="phone", locale="fr")
    reason = phone.get_by_role("button", name="Noir en bat une avec 24 jets sur 36")
    for elsewhere in reason, phone.locator(".verdict"):
        reason.tap()
        shows_the_shots(phone)
        expect(phone.locator(".board-exhibit")).to_be_in_viewport()
        elsewhere.tap()
        shows_the_turn(phone)
