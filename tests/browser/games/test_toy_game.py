"""A game that the product has never heard of, added by its own folders alone."""

import pytest
from playwright.sync_api import expect

from gammonhall.bots import engine
from gammonhall.bots.registry import NoEngineError
from tests.browser.driving import SMALL_WINDOW, click_place, click_play, place
from tests.browser.table.seating import arrived, at_turn, browser_state, button
from tests.support.toy.serving import add_toy


@pytest.fixture
def site(make_site, monkeypatch):
    site = make_site()
    add_toy(site, monkeypatch)
    return site


def test_the_toy_game_is_set_up_drawn_and_played_to_its_end(site, new_page):
    site.dice.opening(0)
    site.dice.script("66", "54", "32", "65", "66", "44", "54")
    ada, bo = site.guest("Ada"), site.guest("Bo")
    insects = new_page(site.url, storage_state=browser_state(site.url, ada), expected=("422",), **SMALL_WINDOW)
    card = insects.locator('[data-variant="toy"]')
    expect(card.locator(".checker")).to_have_count(3)
    expect(card.get_by_role("button")).to_have_text(["Set up a table"])
    expect(card.get_by_role("link")).to_have_text(["Rules"])
    card.get_by_role("button").click()
    expect(insects.locator('#set-up option[value^="bot"]')).to_have_count(0)
    insects.locator('#set-up select[name="bee"]').select_option("me")
    insects.locator("#create").click()
    insects.wait_for_url("**/t/*")
    table = insects.url.rsplit("/", 1)[1]
    fox = arrived(new_page(insects.url, storage_state=browser_state(site.url, bo), size="phone", device_scale_factor=1))
    button(fox.locator('#room li[data-seat="fox"]'), "Sit here").click()

    for turn, (page, play) in enumerate([(insects, "0/6"), (fox, "0/4"), (insects, "0/2")], start=1):
        at_turn(page, turn)
        expect(page.locator(".die[data-idle]")).to_have_count(1)
        click_play(page, play)
    at_turn(fox, 5)
    expect(fox.locator("#table")).to_contain_text("the goal needs the exact count (R2)")
    expect(place(fox, "6", "insects")).to_have_accessible_name("insects 6: 1 Ant.")
    expect(fox.locator('.checker[data-seat="fox"] .body')).to_have_css("fill", "rgb(255, 176, 112)")
    click_place(fox, "4")
    click_place(fox, "5")
    expect(fox.locator(".board-message")).to_have_text("From 4 to 5 is 1, but you have 6 to play.")
    click_place(fox, "10")

    for page in (insects, fox):
        expect(page.locator(".board")).to_have_attribute("data-position", "6/10/2 2")
    expect(fox.locator("#table")).to_contain_text("You win")
    assert site.stranger.view(table)["result"]["winner"] == "foxes"
    assert "5. F 66: 4/10" in site.http.get(f"{site.url}/api/tables/{table}/record").text
    insects.get_by_role("link", name="Review the game").first.click()
    expect(insects.locator("main")).to_contain_text("The toy race has no bots, hints or reviews.")
    expect(insects.locator(".board .checker")).to_have_count(3)


def test_it_has_a_rules_page_but_neither_lesson_nor_bots(site, new_page):
    page = new_page(f"{site.url}/rules/toy")
    expect(page.locator("figure .arrow")).to_have_count(1)
    expect(page.get_by_role("link", name="Learn it")).to_have_count(0)
    assert "The toy race has no lesson." in site.http.get(f"{site.url}/learn/toy").text
    assert site.http.get(f"{site.url}/api/rules").json()[-1]["teams"] == {"insects": ["ant", "bee"], "foxes": ["fox"]}
    with pytest.raises(NoEngineError, match="no bots"):
        engine("toy")
