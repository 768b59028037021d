from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from tests.browser.driving import SIZES, centre, click_place, click_play, drag, place

START = "24x8/18x8/1x8/7x8 SPBG"
PINS = "5,14p,24x6/5,11,18x6/1x5,11p,14,20/7x6,14,20 SPBG"


def luminance(colour):
    channels = [int(part) / 255 for part in colour[4:-1].split(",")]
    return sum(weight * channel**2.2 for weight, channel in zip((0.2126, 0.7152, 0.0722), channels, strict=True))


def test_each_seat_has_its_colour_and_numeral_and_the_teams_are_dark_against_light(bench):
    bench.show(START)
    colours = {}
    for seat, numeral in {"silver": "1", "bronze": "2", "pearl": "1", "gold": "2"}.items():
        checkers = bench.find(f'.checker[data-seat="{seat}"]')
        expect(checkers).to_have_text([numeral] * 8)
        expect(bench.find(f'.count[data-seat="{seat}"]')).to_have_text("×8")
        colours[seat] = checkers.locator(".body").first.evaluate("it => getComputedStyle(it).fill")
    assert len(set(colours.values())) == 4
    dark, light = (
        [luminance(colours[seat]) + 0.05 for seat in team] for team in (("silver", "bronze"), ("pearl", "gold"))
    )
    assert min(light) / max(dark) > 4.5


def test_a_count_lies_clear_of_every_numeral(bench):
    bench.show(START)
    numerals = [centre(it)[1] for it in bench.find('.checker[data-seat="silver"] .body').all()]
    checker = bench.find(".checker .body").first.bounding_box()["height"]
    badge = bench.find('.count[data-seat="silver"] rect').bounding_box()
    assert all(not -0.25 * checker < y - badge["y"] < badge["height"] + 0.25 * checker for y in numerals)


def test_the_wood_is_darker_in_the_dark_theme_and_a_chosen_board_holds_on_the_next_page(bench):
    bench.show(START)
    expect(bench.find(".felt").first).to_have_css("fill", "rgb(207, 172, 124)")
    bench.run("document.documentElement.dataset.theme = 'dark'")
    expect(bench.find(".felt").first).to_have_css("fill", "rgb(143, 113, 80)")

    bench.run("document.body.append(...boards.boardSettings())")
    bench.page.get_by_role("radio", name="High contrast").check()
    expect(bench.find(".frame")).to_have_css("fill", "rgb(0, 0, 0)")
    bench.page.reload()
    bench.show("0,0,0/0,0,0 W")
    expect(bench.find(".frame")).to_have_css("fill", "rgb(0, 0, 0)")


def test_each_team_has_its_home_at_the_bottom_right_and_points_keep_their_columns(bench):
    page = bench.show(START, team="top")
    middle_x, middle_y = centre(bench.find(".board"))
    columns = {}
    for team, home in {"top": range(1, 7), "bottom": range(19, 25)}.items():
        assert bench.run("board.team") == team
        spots = {point: centre(place(page, point)) for point in (*home, 12, 13)}
        tray_x, tray_y = centre(place(page, "off", team))
        assert all(middle_x - 50 < spots[point][0] < tray_x and spots[point][1] > middle_y for point in home)
        assert tray_y > middle_y
        columns[team] = spots[12][0], spots[13][0]
        bench.run("board.flip()")
    assert columns["top"] == columns["bottom"]

    bench.run("settings.mirrored.set(true)")
    assert centre(place(page, "off", "top"))[0] < centre(place(page, "1"))[0] < middle_x


def test_in_tourne_case_your_row_is_the_lower_and_equal_numbers_face_each_other(bench):
    for team, other in (("white", "black"), ("black", "white")):
        page = bench.show("bar,0,5/3,7,12 W", team=team)
        (own_x, own_y), (other_x, other_y) = (centre(place(page, "5", side)) for side in (team, other))
        assert own_x == other_x
        assert own_y > other_y
        assert centre(place(page, "0", team))[0] < own_x < centre(place(page, "12", team))[0]


@pytest.mark.parametrize(("team", "position"), [("top", "2,4/-/22/- SPBG"), ("bottom", "2/-/21,23/- PBGS")])
def test_a_pinned_checker_lies_lowest_in_a_red_ring_and_the_tray_bears_off(bench, team, position):
    page = bench.show(PINS, team=team)
    middle = centre(bench.find(".board"))[1]
    for point in (11, 14):
        stack = bench.find(f'.checker[data-at="{point}"]').all()
        lowest = max(stack, key=lambda checker: abs(centre(checker)[1] - middle))
        expect(lowest).to_have_attribute("data-pinned", "")
        expect(lowest.locator(".pin")).to_have_css("stroke", "rgb(204, 40, 30)")
        # Its pinner lies across it, and is drawn later.
        pinner = bench.find(f'.checker[data-pinned] ~ .checker[data-pinning][data-at="{point}"] .body')
        assert abs(centre(pinner)[1] - centre(lowest.locator(".body"))[1]) < 0.7 * pinner.bounding_box()["height"]
    expect(bench.find(".pin:visible")).to_have_count(2)

    bench.show(position, (4, 2), team=team)
    click_play(page, "4/off" if team == "top" else "21/off")
    expect(place(page, "off", team)).to_have_accessible_name(
        "Top's tray: 7 Silver, 8 Bronze." if team == "top" else "Bottom's tray: 7 Pearl, 8 Gold."
    )


def test_the_dice_show_what_each_game_plays(bench):
    for variant, position, dice, shown, idle in [
        ("team-gammon", "-/18x8/1x8/7x8 SPBG", (3, 3), ["silver 3"] * 4, []),
        ("tourne-case", "0,0,0/0,0,0 B", (3, 3), ["black 3"] * 2, ["3"]),
        ("tourne-case-1699", "0,0,0/0,0,0 W", (2, 5), ["white 5", "white 2"], ["5"]),
    ]:
        bench.show(position, dice, variant=variant)
        assert bench.each(".die", "seat", "value") == shown
        assert bench.each(".die[data-used]", "value") == idle
    bench.run("board.rollOpening([2, 6])")
    assert bench.each(".die:not([data-used])", "seat", "value") == ["white 2", "black 6"]


def test_the_board_fills_any_window_without_overflowing_it(bench):
    page = bench.show(START)
    for size in SIZES.values():
        window = size["viewport"]
        page.set_viewport_size(window)
        bench.run("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        frame = bench.find(".frame").bounding_box()
        shares = frame["width"] / window["width"], frame["height"] / window["height"]
        assert max(shares) == pytest.approx(1, abs=0.01)
        assert min(shares) > 0.7


def test_a_play_glides_step_by_step_and_can_be_cut_short(new_bench):
    bench = new_bench(motion=True)
    bench.show("0,0,3/0,5,11 W")
    glides = "document.getAnimations().filter((it) => it.effect.target.matches('.checker')).length"
    assert bench.run(f"() => {{ window.done = board.animate('3/5 5/9', '0,0,9/bar,0,11 B'); return {glides}; }}") == 2
    bench.run("done")
    assert [(step["to"], step["effect"]) for step in bench.events("step")] == [("5", "hit"), ("9", None)]
    assert sorted(bench.each(".checker", "seat", "at")) == [
        *("black 0", "black 11", "black bar"),
        *("white 0", "white 0", "white 9"),
    ]

    bench.show(START)
    after = "14,24x7/18x8/1x8/7x8 PBGS"
    for interruption, end in (("board.skip()", after), (f"board.setPosition('{PINS}')", PINS)):
        bench.run(f"board.setPosition('{START}'); done = board.animate('24/18 18/14', '{after}'); {interruption}; done")
        expect(bench.find(".board:not([data-busy])")).to_have_attribute("data-position", end)
        assert bench.run(glides) == 0

    for stillness in ("settings.speed.set('off')", "Object.defineProperty(document, 'hidden', {value: true})"):
        start = f"settings.speed.set('slow'); {stillness}; board.setPosition('{START}')"
        assert bench.run(f"{start}; board.animate('24/18 18/14', '{after}'); {glides}") == 0


def test_steps_made_on_the_board_are_not_shown_again(bench):
    page = bench.show(START, (6, 4))
    click_play(page, "24/18")
    bench.run("board.animate('24/18 24/20', '18,20,24x6/18x8/1x8/7x8 PBGS')")
    assert [step["to"] for step in bench.events("step")] == ["18", "20"]


def test_players_draw_with_the_right_button_or_in_drawing_mode(bench):
    page = bench.show(START, (6, 4))
    drag(page, "24", "13", button="right")
    place(page, "7").click(button="right")
    assert bench.events("marks")[-1] == [["24", "13"], ["7", "7"]]
    place(page, "7").click(button="right")
    assert bench.each('.arrow[data-layer="mine"]', "from", "to") == ["24 13"]
    click_place(page, "3")
    assert bench.events("marks")[-1] == []

    bench.run("board.setDrawing(true); board.setPartnerMarks([['1', '5'], ['nowhere', '5']])")
    for name in ("24", "20", "9", "9"):
        place(page, name).press("Enter")
    assert bench.each(".arrow", "layer", "from", "to") == ["partner 1 5", "mine 24 20", "mine 9 9"]
    assert bench.play == ""


def test_the_editor_hears_of_raw_clicks_and_a_point_can_be_lit(bench):
    page = bench.show("0,0,0/0,0,0 W")
    bench.run("board.setEditing(true)")
    click_place(page, "bar", "black")
    place(page, "5", "white").click(button="right")
    assert bench.events("place") == [
        {"place": "bar", "side": "black", "secondary": False},
        {"place": "5", "side": "white", "secondary": True},
    ]

    bench.run("board.light('5')")
    expect(bench.find(".lit")).to_have_count(2)
    bench.show(START)
    bench.run("board.setEditing(true)")
    drag(page, "24", "9")
    assert bench.events("carry") == [{"from": {"place": "24", "side": None}, "to": {"place": "9", "side": None}}]
    bench.run("board.light('13')")
    assert centre(bench.find(".lit")) == pytest.approx(centre(place(page, "13")))


def test_an_exported_board_needs_no_style_sheet(bench):
    bench.show(PINS, (6, 4))
    picture = ElementTree.fromstring(bench.run("board.setArrows('last', '20/14', 'silver'); board.toSVG()"))
    assert "1 pinned on 14" in picture.get("aria-label")
    assert len(picture.findall(".//*[@class='checker']")) == 32
    assert len(picture.findall(".//*[@class='pin']")) == 2
    assert picture.find(".//*[@data-seat='gold']//*[@class='body']").get("fill") == "rgb(247, 205, 82)"
    assert picture.find(".//*[@class='shaft']").get("stroke") == "rgb(255, 255, 255)"
    assert picture.find(".//*[@class='place']") is None
