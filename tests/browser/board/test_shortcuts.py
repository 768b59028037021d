import time
from itertools import count, product

from playwright.sync_api import expect

from tests.browser.driving import centre, click_place, place

START = "24x8/18x8/1x8/7x8 SPBG"
AHEAD = count(0, 10)


def click_twice(page, name, seconds):
    """The clicks carry their own times, so a busy machine cannot draw them apart.

    Those lie ahead, since the browser reads any time before the page was loaded as the same moment.
    """
    session, (x, y), now = page.context.new_cdp_session(page), centre(place(page, name)), time.time() + next(AHEAD)
    for at, kind in product((now, now + seconds), ("mousePressed", "mouseReleased")):
        event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1, "timestamp": at}
        session.send("Input.dispatchMouseEvent", event)


def test_a_double_tap_plays_the_larger_die_until_the_dice_are_swapped_and_they_then_confirm(bench):
    page = bench.show(START, (4, 6))
    click_twice(page, "24", 0.8)
    assert (bench.play, bench.places("selected")) == ("", set())
    click_twice(page, "24", 0.2)
    assert bench.play == "24/18"
    bench.run("board.undo()")
    page.mouse.click(*centre(bench.find(".die").first))
    assert bench.each(".die", "value") == ["4", "6"]
    click_twice(page, "24", 0.2)
    click_twice(page, "20", 0.2)
    assert bench.play == "24/20 20/14"
    assert not bench.events("confirm")
    page.mouse.click(*centre(bench.find(".die").first))
    assert [event["play"] for event in bench.events("confirm")] == ["24/20 20/14"]


def test_a_tap_on_an_empty_point_is_previewed_makes_it_and_is_undone_at_once(bench):
    page = bench.show("22,24x7/18x8/1x8/7x8 SPBG", (3, 1))
    place(page, "21").hover()
    assert sorted(bench.each('.arrow[data-layer="preview"]', "from", "to")) == ["22 21", "24 21"]
    click_place(page, "21")
    assert sorted(bench.play.split()) == ["22/21", "24/21"]
    bench.run("board.undo()")
    assert bench.play == ""


def test_with_one_tap_a_finger_moves_at_once_and_the_keyboard_still_chooses(new_bench):
    bench = new_bench(size="phone")
    page = bench.show(START, (6, 4))
    bench.run("document.body.append(...boards.boardSettings())")
    page.get_by_label("One tap moves a checker").check()
    click_place(page, "24", touch=True)
    assert bench.play == "24/18"
    place(page, "24").press("Enter")
    expect(place(page, "24")).to_have_attribute("data-state", "selected")
