"""The tutor, and waiting for a hint."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import assert_accessible
from tests.browser.table.seating import arrived, browser_state, button, click_play, reads, shows

START = "0,3,7/2,5,10 W"
BLUNDER = "0/2 3/6"


def test_a_newcomer_is_offered_the_tutor_who_holds_a_blunder_back_until_they_have_chosen(site, new_page):
    ada = site.guest()
    page = new_page(site.url, storage_state=browser_state(site.url, ada), size="phone")
    page.locator('[data-quick="tourne-case"]').click()
    page.wait_for_url(re.compile("/t/"))
    button(arrived(page), "Use the tutor").click()
    expect(page.locator('[data-card="tutor-offer"]')).to_have_count(0)

    site.dice.script("32")
    table = ada.open("tourne-case", "me bot:1", start=START)
    page.goto(f"{site.url}/t/{table['id']}")
    click_play(page, BLUNDER)
    reads(page, "#status", "Wait: that is a blunder It gives away 1.84 points.")
    page.locator(".why button").first.tap()
    expect(page.locator(".board[data-exhibit]")).to_be_attached()
    assert_accessible(page)
    button(page, "Think again").click()
    shows(page, START)
    assert ada.view(table)["turns"] == []

    click_play(page, BLUNDER)
    button(page, "Play it anyway").click()
    assert ada.wait_for(table, lambda view: view["turns"])["turns"][0]["play"] == BLUNDER


def test_a_play_is_not_lost_when_the_tutor_cannot_be_reached(site, visit):
    ada = site.guest()
    site.dice.script("32")
    table = ada.open("tourne-case", "me bot:1", start=START)
    page = visit(table, ada, settings={"tutor": True}, expected=["ERR_FAILED"])
    page.route("**/tutor", lambda route: route.abort())
    click_play(page, BLUNDER)
    reads(page, "#toast", "The tutor did not answer")
    assert ada.wait_for(table, lambda view: view["turns"])["turns"][0]["play"] == BLUNDER


@pytest.mark.slow
def test_the_tutor_holds_back_the_take_of_a_hopeless_double(site, visit):
    ada = site.guest()
    site.dice.script("64")
    table = ada.open("team-gammon", "bot:5 me bot:5 bot:5", start="6x4/6x4/22x2/22x2 SPBG", cube=True)
    page = visit(table, ada, settings={"tutor": True}, size="phone")
    ada.wait_for(table, lambda view: view["cube"]["decision"] == "take")
    button(page, "Take").click()
    reads(page, "#status", "Wait: that is a blunder")
    reads(page, '[data-card="tutor"] .why', "%")
    button(page, "Think again").click()
    assert ada.view(table)["cube"]["decision"] == "take"
    button(page, "Drop").click()
    assert ada.wait_for(table, lambda view: view["result"])["result"]["reason"] == "drop"
