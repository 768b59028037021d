"""Puts players at a table's page, and reads it as they would."""

import json
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from gammonhall.web.http.callers import COOKIE
from tests.browser.driving import centre, place

OPENING = "24x8/18x8/1x8/7x8 SPBG"


def browser_state(address, player=None, **settings):
    """A browser that belongs to the player, with these settings and the fastest animation."""
    parts = urlsplit(address)
    cookie = {"name": COOKIE, "value": player and player.token, "domain": parts.hostname, "path": "/"}
    stored = [
        {"name": f"gammonhall.{name}", "value": json.dumps(value)}
        for name, value in {"speed": "off", **settings}.items()
    ]
    return {
        "cookies": [cookie] if player else [],
        "origins": [{"origin": f"{parts.scheme}://{parts.netloc}", "localStorage": stored}],
    }


def arrived(page):
    expect(page.locator("#table")).to_have_attribute("data-link", "online")
    return page


def at_turn(page, turn):
    """Waits until the page has shown everything up to this turn."""
    expect(page.locator(f'#table[data-mode="live"][data-turn="{turn}"]')).to_be_attached()


def click_play(page, play):
    """Makes each step with the mouse as soon as the board offers it."""
    for step in play.split():
        for name, state in zip(step.split("/"), ("movable", "target"), strict=True):
            # Places never move, and waiting two frames to see so is most of a click's cost.
            page.locator(f'.place[data-place="{name}"][data-state="{state}"]').click(force=True)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def from_menu(page, name):
    button(page, "Menu and settings").click()
    button(page.locator("#menu"), name).click()


def toggle(page, *settings):
    button(page, "Menu and settings").click()
    for setting in settings:
        page.get_by_label(setting, exact=True).click()
    page.keyboard.press("Escape")


def say(page, channel, text):
    page.locator(f'[data-tab="{channel}"]').click()
    page.locator("#chat-text").fill(text)
    page.keyboard.press("Enter")


def resign(page):
    from_menu(page, "Resign")
    button(page.locator("#question"), "Resign").click()


def shows(page, position):
    expect(page.locator(".board")).to_have_attribute("data-position", position)


def arrows(page, layer):
    return page.locator(f'.arrow[data-layer="{layer}"]')


def is_lit(page, point):
    assert centre(page.locator(".board .lit")) == pytest.approx(centre(place(page, point)), abs=2)


def reads(page, selector, text):
    expect(page.locator(selector)).to_contain_text(text)
