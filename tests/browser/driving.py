"""Uses a page as a player does."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support import client

PATIENCE = 2000 * client.PATIENCE
TOUCH = {"has_touch": True, "is_mobile": True, "device_scale_factor": 2}
SIZES = {
    "desktop": {"viewport": {"width": 1280, "height": 800}},
    "phone": {"viewport": {"width": 360, "height": 700}, **TOUCH},
    "sideways": {"viewport": {"width": 740, "height": 360}, **TOUCH},
}
SMALL_WINDOW = {"viewport": {"width": 900, "height": 560}}
"""For tests with many pages, where painting is much of the work."""


def assert_accessible(page):
    """axe finds no violation on the page as it is now."""
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()


def place(page, name, side=None):
    """A place on the board. `side` picks a tray or a row, and is by default that of the seat that may move."""
    whose = f'[data-side="{side}"]' if side else ":not([data-foreign])"
    return page.locator(f'.board .place[data-place="{name}"]{whose}')


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def click_place(page, name, side=None, *, touch=False):
    target = place(page, name, side)
    if touch:
        target.tap()
    else:
        target.click()


def click_play(page, play, *, touch=False):
    """Makes each step of a play in standard form, such as "24/18 3/off", as soon as the board offers it."""
    for step in play.split():
        source, target = step.split("/")
        expect(place(page, source)).to_have_attribute("data-state", "movable")
        click_place(page, source, touch=touch)
        expect(place(page, target)).to_have_attribute("data-state", "target")
        click_place(page, target, touch=touch)


def drag(page, source, target, *, button="left"):
    """Drags with the mouse from one place to another."""
    page.mouse.move(*centre(place(page, source)))
    page.mouse.down(button=button)
    page.mouse.move(*centre(place(page, target)), steps=3)
    page.mouse.up(button=button)


def key_play(page, play):
    """Makes each step of a play with Tab and Enter alone."""
    for step in play.split():
        for name, state in zip(step.split("/"), ("movable", "target"), strict=True):
            expect(place(page, name)).to_have_attribute("data-state", state)
            tab_to(page, place(page, name))
            page.keyboard.press("Enter")


def tab_to(page, locator):
    """Presses Tab, or Shift and Tab if it lies behind, until the element has the focus."""
    whereabouts = "element => document.activeElement.compareDocumentPosition(element)"
    for _ in range(80):
        relation = locator.evaluate(whereabouts)
        if relation == 0:
            return
        page.keyboard.press("Tab" if relation & 4 else "Shift+Tab")
    raise AssertionError(f"Tab never reaches {locator}")
