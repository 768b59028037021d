from playwright.sync_api import expect

from tests.browser.driving import centre, click_place, click_play, drag, key_play, place, tab_to

START = "24x8/18x8/1x8/7x8 SPBG"
BUSY = "9,14p,20,24x5/18x8/1x5,14,17x2/7,15x7 SPBG"


def click(page, *names):
    for name in names:
        click_place(page, name)


def test_a_checker_is_chosen_and_then_its_destination_until_no_die_is_left(bench):
    page = bench.show(START, (6, 4))
    assert bench.places("movable") == {"24"}
    click(page, "24")
    assert bench.places("target") == {"18", "20", "14"}
    click(page, "20")
    assert bench.each(".die[data-used]", "value") == ["4"]
    assert bench.places("movable") == {"24", "20"}
    assert not bench.events("complete")
    click(page, "24", "18")
    assert [event["play"] for event in bench.events("complete")] == ["24/20 24/18"]
    expect(bench.find(".board")).to_have_attribute("data-position", "18,20,24x6/18x8/1x8/7x8 SPBG")


def test_a_click_spends_as_few_dice_as_it_can_and_undo_takes_back_one_click(bench):
    page = bench.show(START, (3, 3))
    click(page, "24", "21", "24", "15")
    assert bench.play == "24/21 24/21 21/18 18/15"
    bench.run("board.undo()")
    assert bench.play == "24/21"
    assert bench.each(".die:not([data-used])", "value") == ["3"] * 3
    bench.run("board.clear()")
    assert bench.play == ""

    bench.show("3,5,6/-/-/19 SPBG", (6, 1))
    click(page, "6", "off")
    assert bench.play == "6/off"
    assert not bench.events("complete")


def test_a_checker_can_be_dragged_and_returns_from_a_bad_drop(bench):
    page = bench.show(BUSY, (6, 3))
    before = centre(bench.find('.checker[data-at="20"]'))
    drag(page, "20", "17")
    bench.says("blocked by two or more enemy checkers (G7)")
    assert centre(bench.find('.checker[data-at="20"]')) == before
    drag(page, "20", "14")
    bench.says("(G9)")
    drag(page, "24", "21")
    drag(page, "9", "3")
    assert bench.play == "24/21 9/3"


def test_an_offer_withdrawn_in_mid_drag_drops_nothing(bench):
    page = bench.show(START, (6, 4))
    page.mouse.move(*centre(place(page, "24")))
    page.mouse.down()
    page.mouse.move(*centre(place(page, "20")), steps=2)
    bench.run("board.withdraw()")
    page.mouse.up()
    assert bench.each('.checker[data-seat="silver"]', "at") == ["24"] * 8
    assert not bench.events("change")


def test_the_board_asks_which_way_only_where_the_ways_end_differently(bench):
    page = bench.show("0,0,3/0,5,11 W", (4, 2))
    drag(page, "3", "9")
    expect(bench.find(".board-ways button")).to_have_text(["Via 7", "Via 5, hitting Black on 5", "Cancel"])
    page.keyboard.press("Escape")
    assert bench.play == ""
    click(page, "3", "9")
    page.get_by_role("button", name="hitting").click()
    assert bench.play == "3/5 5/9"
    assert bench.events("step") == [{"seat": "white", "from": "3", "to": "9", "effect": "hit"}]

    bench.show("0,0,3/0,6,11 W", (4, 2))
    click(page, "3", "9")
    assert bench.run("board.draft.complete")


def test_a_refused_click_says_why(bench):
    page = bench.show(BUSY, (6, 3))
    for clicks, reason in [
        (["14"], "pinned until every checker on top of it has left (G9)"),
        (["18"], "That checker is Bronze's, and it is Silver who moves."),
        (["4"], "First choose a highlighted checker."),
        (["20"], "(G9)"),
        (["24", "19"], "From 24 to 19 is 5, but you have 6 and 3 to play."),
        (["15"], "Point 15 is blocked"),
        (["9", "12"], "Silver moves the other way."),
        (["off"], "cannot bear off until its checker on 24 is home (G11)"),
    ]:
        click(page, *clicks)
        bench.says(reason)
    assert bench.play == ""

    bench.show("bar,4,5/0,3,7 W", (6, 2))
    click(page, "5")
    bench.says("must enter before anything else moves (C9)")
    click(page, "bar", "6")
    bench.says("never passes another of its own")
    click_place(page, "2", "black")
    bench.says("That row is the other side's.")


def test_reasons_are_fetched_once_when_needed_and_a_refusal_is_still_told_without_them(new_bench):
    bench, asked = new_bench(expected=("ERR_FAILED",)), []
    page = bench.show("0,4,6/0,0,1 W", (3, 3))
    page.on("request", lambda request: asked.append(request.url))
    click(page, "2")
    bench.says("First choose a highlighted checker.")
    assert not asked

    page.route("**/steps?*", lambda route: route.abort(), times=1)
    click(page, "4")
    bench.says("The rules do not allow that move.")
    for _ in range(2):
        click(page, "4")
        bench.says("never passes another of its own, here the one on 6 (C6)")
    assert len(asked) == 2


def test_steps_can_be_set_from_text_in_any_playable_order_and_locked(bench):
    page = bench.show(START, (6, 4))
    assert bench.run("board.setSteps('24/18')")
    assert not any(bench.run("['24/19', 'nonsense', '24/18 24/18'].map((play) => board.setSteps(play))"))
    bench.run("board.lock(true)")
    click(page, "24", "20")
    assert bench.play == "24/18"
    assert [event["place"] for event in bench.events("idle")] == ["24", "20"]
    assert bench.run("board.setSteps('18/14 24/18')")
    assert [(event["play"], event["cause"]) for event in bench.events("complete")] == [("24/18 18/14", "set")]


def test_the_same_clicks_grow_a_suggestion_as_green_dashed_arrows(bench):
    page = bench.show("24x8/18x8/1x8/7x8 BGSP", (6, 4), suggest=True)
    click_play(page, "18/12")
    assert bench.each('.arrow[data-layer="suggestion"]', "from", "to") == ["18 12"]
    click_play(page, "12/8")
    assert bench.each('.arrow[data-layer="suggestion"]', "from", "to") == ["18 12", "12 8"]
    shaft = bench.find(".arrow .shaft").first
    expect(shaft).to_have_css("stroke", "rgb(62, 224, 111)")
    expect(shaft).not_to_have_css("stroke-dasharray", "none")
    bench.run("board.withdraw()")
    expect(bench.find(".arrow")).to_have_count(0)
    assert bench.each('.checker[data-seat="bronze"]', "at") == ["18"] * 8


def test_a_turn_can_be_played_by_keyboard_and_heard(bench):
    page = bench.show("20,24x7/18x8/1x7,14/7x8 SPBG", (6, 2))
    tab_to(page, place(page, "20"))
    expect(place(page, "20")).to_have_accessible_name("Point 20: 1 Silver. Can move.")
    page.keyboard.press("Enter")
    expect(place(page, "14")).to_be_focused()
    expect(place(page, "14")).to_have_accessible_name("Point 14: 1 Pearl. Move here with 6.")
    page.keyboard.press("Escape")
    expect(place(page, "20")).to_be_focused()
    key_play(page, "20/14")
    expect(bench.find("#announcements p")).to_contain_text(["20 to 14, pinning Pearl on 14.", "Left to play: 2."])
    expect(page.get_by_role("img", name="Silver's dice: 6 (used) and 2.")).to_be_visible()
    page.keyboard.press("Backspace")
    assert bench.play == ""
    for key, name in [("ArrowDown", "11"), ("ArrowRight", "10"), ("ArrowUp", "15"), ("Tab", "20")]:
        page.keyboard.press(key)
        expect(place(page, name)).to_be_focused()

    # A screen reader's click comes without a press.
    for name in ("24", "22"):
        place(page, name).dispatch_event("click")
    assert bench.play == "24/22"


def swipe(page, *spots):
    session = page.context.new_cdp_session(page)
    for index, (x, y) in enumerate(spots):
        kind = "touchMove" if index else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_on_a_phone_a_tap_may_drift_or_just_miss_and_a_drag_never_scrolls(new_bench):
    bench = new_bench(size="phone")
    bench.run("document.body.className = ''; document.querySelector('main').style.cssText = 'padding: 0 0 200vh'")
    page = bench.show(START, (3, 3))
    assert place(page, "24").bounding_box()["width"] >= 24

    x, y = centre(place(page, "24"))
    swipe(page, (x, y), (x - 6, y + 9))
    assert bench.places("selected") == {"24"}
    x, y = centre(place(page, "21"))
    swipe(page, (x, y), (x + 2, y - 30))
    assert bench.play == "24/21"

    x, y = centre(place(page, "24"))
    swipe(page, (x - 17, y))
    assert bench.places("selected") == {"24"}
    swipe(page, (x, y + 40), (x - 30, y), (centre(place(page, "18"))[0], y - 50))
    assert bench.play == "24/21 24/21 21/18"
    assert bench.run("scrollY") == 0


def test_a_tap_that_raises_the_question_does_not_also_answer_it(new_bench):
    bench = new_bench(size="phone")
    page = bench.show("0,0,0/0,2,11 W", (4, 2))
    click_place(page, "0", touch=True)
    page.touchscreen.tap(centre(place(page, "6"))[0], place(page, "6").bounding_box()["y"] + 20)
    page.get_by_role("button", name="Via 4").tap()
    assert bench.play == "0/4 4/6"
