"""S1 to S8 from both teams' sides, and what stands around the board."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.driving import centre, drag, place
from tests.browser.table.seating import arrows, at_turn, button, click_play, reads, shows, toggle

# The same game from either side: a checker to pin four away, then one to bear off.
SIDES = {
    "silver": {
        "start": "3,8/18x8/4,20/7x8 SPBG",
        "home": "1",
        "far": "24",
        "rolls": ("41", "21", "21", "21", "64"),
        "pin": "8/4",
        "other": "3/2",
        "off": "4/off",
        "last": "2/off",
    },
    "pearl": {
        "start": "5,21/18x8/17,22/7x8 PSGB",
        "home": "24",
        "far": "1",
        "rolls": ("41", "21", "21", "21", "64"),
        "pin": "17/21",
        "other": "22/23",
        "off": "21/off",
        "last": "23/off",
    },
}


def style(locator, name):
    return locator.evaluate(f"element => getComputedStyle(element).{name}")


@pytest.mark.parametrize("seat", [pytest.param("silver", marks=pytest.mark.slow), "pearl"])
def test_s1_to_s8(four, visit, seat):
    side = SIDES[seat]
    table, players = four(*side["rolls"], start=side["start"])
    page = visit(table, players[seat])
    source, target = side["pin"].split("/")

    # S1
    discs = [page.locator(f'.checker[data-seat="{each}"]').first for each in players]
    assert [disc.locator(".disc text").text_content() for disc in discs] == ["1", "2", "1", "2"]
    assert len({style(disc.locator(".body"), "fill") for disc in discs}) == 4

    # S2: flipped, not turned round, so 1 and 24 are on the right for everybody.
    middle, home, far = (
        centre(at) for at in (page.locator(".board"), place(page, side["home"]), place(page, side["far"]))
    )
    assert home[0] == far[0] > middle[0]
    assert home[1] > middle[1] > far[1]

    # S3
    expect(page.locator('.place[data-state="movable"]')).to_have_count(2)
    click_play(page, side["pin"])

    # S4
    pinned = page.locator(".checker[data-pinned]")
    expect(pinned).to_have_attribute("data-at", target)
    assert centre(pinned)[1] > centre(page.locator(f'.checker[data-seat="{seat}"][data-at="{target}"]'))[1]
    strokes = pinned.locator("circle").evaluate_all("rings => rings.map(ring => getComputedStyle(ring).stroke)")
    colours = [[int(part) for part in re.findall(r"\d+", stroke)] for stroke in strokes if stroke.startswith("rgb")]
    assert any(red > 200 and green < 80 and blue < 80 for red, green, blue, *_ in colours)
    expect(page.locator(".die[data-used]")).to_have_attribute("data-value", "4")

    # S7
    button(page, "Undo").click()
    shows(page, side["start"])

    # S5
    drag(page, source, target)
    click_play(page, side["other"])
    at_turn(page, 2)
    assert players[seat].view(table)["turns"][0]["play"] == f"{side['pin']} {side['other']}"

    # S8
    expect(arrows(page, "last")).to_have_count(2)
    expect(page.locator(f'.arrow[data-layer="last"][data-from="{source}"]')).to_have_attribute("data-to", target)

    while (view := players[seat].view(table))["to_move"] != seat:
        players[view["to_move"]].play(table)
    at_turn(page, 5)

    # S6, and S4's tray
    toggle(page, "Confirm each turn")
    assert centre(place(page, "off"))[0] > home[0]
    click_play(page, f"{side['off']} {side['last']}")
    reads(page, "#hint", "Confirm your play")
    assert players[seat].view(table)["turn"] == 5
    button(page, "Confirm").click()
    at_turn(page, 6)
    reads(page, f'#near .seat[data-seat="{seat}"]', "finished")


def test_s5_a_turn_is_complete_only_when_no_die_is_left(four, visit):
    table, players = four("61", start="3,5,6/-/-/19 SPBG")
    page = visit(table, players["silver"])
    click_play(page, "6/off")
    reads(page, "#hint", "Play the rest")
    reads(page, '.seat[data-seat="silver"] .pips', "8 pips")
    click_play(page, "3/2")
    at_turn(page, 2)

    reads(page, "#headline", "Di plays Cy's")
    expect(page.locator("#circle li")).to_have_text(["1Silver", "1Pearl", "2Bronze", "2Gold"])
    expect(page.locator("#circle [aria-current]")).to_have_attribute("data-seat", "pearl")
    expect(page.locator(".seat[data-on-turn]")).to_have_attribute("data-seat", "gold")


@pytest.mark.slow
def test_every_roll_is_seen_also_a_passed_one_and_a_quick_bots(site, visit):
    site.dice.script("21", "66", "43", "52", "31")
    ada = site.guest()
    table = ada.open("team-gammon", "me bot:1 bot:1 bot:1", start="24x8/18x8/12/7x8 SPBG")
    page = visit(table, ada, motion=True, settings={"speed": "fast"})
    at_turn(page, 1)
    page.evaluate("""() => {
        window.seen = [];
        new MutationObserver(() => {
            const dice = [...document.querySelectorAll('.die')];
            const roll = `${dice[0]?.dataset.seat} ${[...new Set(dice.map(die => die.dataset.value))].join('')}`;
            if (roll !== seen.at(-1)?.roll) seen.push({roll, at: performance.now()});
        }).observe(document.querySelector('.board'), {subtree: true, childList: true, attributes: true});
    }""")
    click_play(page, "24/22 24/23")
    at_turn(page, 5)

    seen = page.evaluate("seen")
    assert [each["roll"] for each in seen] == ["silver 21", "pearl 6", "bronze 43", "gold 52", "silver 31"]
    assert all(after["at"] - before["at"] > 200 for before, after in pairwise(seen[1:]))
    reads(page, "#announcements", "rolled 6-6. No move:")


@pytest.mark.slow
def test_clocks_ignore_the_devices_time_stop_with_the_database_and_warn_when_low(site, four, visit, monkeypatch):
    table, players = four("64", clock={"initial": 600, "increment": 0})
    page = visit(table, players["silver"])
    page.clock.set_fixed_time("2001-01-01")
    expect(page.locator("#near .time")).to_have_text(re.compile(r"^9:[0-5]\d"))
    expect(page.locator("#far .time")).to_have_text("10:00")

    with monkeypatch.context() as patch:
        patch.setattr(type(site.core.heartbeat), "is_up", property(lambda _: False, lambda *_: None), raising=False)
        reads(page, "#hint", "database is down")
        expect(page.locator(".clock[data-running]")).to_have_count(0)
    reads(page, "#hint", "Pick a Silver checker")

    site.time.advance(575)
    page.reload()
    expect(page.locator("#near .clock[data-low][data-running]")).to_be_visible()
    reads(page, "#announcements", "Time is low")
    site.time.advance(30)
    reads(page, "#result", "Your team loses Your team ran out of time.")


def test_c11_is_explained_and_a_foregone_game_played_out(site, visit):
    ada, bo = site.guest(), site.guest("Bo")
    table = ada.open("tourne-case", "me open", start="bar,1,5/9,10,12 B")
    site.dice.script("21")
    bo.do(table, "join", seat="black")
    page = visit(table, ada)
    reads(page, '[data-card="notice"]', "may not pass the one on 1 (C11)")
    expect(page.locator("#typed-play")).to_have_attribute("placeholder", "Type a play: 4/7 0/2")
    button(page, "Play it out").click()
    reads(page, "#result", "You lose Bo brought every checker home. It is two points because")


def test_two_people_at_one_device_have_their_own_names_and_see_their_own_row_below(site, visit):
    site.dice.script("21", "65")
    ada = site.guest()
    page = visit(ada.open("tourne-case", "me me", start="0,0,0/0,0,0 W"), ada)
    button(page.locator("#cards"), "Name the players").click()
    page.locator("#naming").get_by_label("Black").fill("Bo")
    page.keyboard.press("Enter")
    expect(page.locator("#naming")).to_be_hidden()
    click_play(page, "0/2 0/1")
    reads(page, "#headline", "Black's turn: Bo rolled 6-5")
    expect(page.locator(".board")).to_have_attribute("data-team", "black")
    click_play(page, "0/6 0/5")
    at_turn(page, 3)
    expect(page.locator(".board")).to_have_attribute("data-team", "white")
