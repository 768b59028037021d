import re
from urllib.parse import parse_qs, urlsplit
from xml.etree import ElementTree

from playwright.sync_api import expect

from tests.analysis.games import ENDGAME, ENGINE_PATIENCE
from tests.browser.driving import assert_accessible, click_place, click_play, drag
from tests.browser.table.seating import arrows, button, reads, shows


def query(address):
    return {name: value for name, (value,) in parse_qs(urlsplit(address).query).items()}


def thought(page, selector):
    expect(page.locator(selector)).to_be_visible(timeout=1000 * ENGINE_PATIENCE)


def test_a_position_is_pasted_changed_by_hand_ranked_rolled_out_exported_and_played_on(site, new_page):
    page = new_page(f"{site.url}/analysis?position=nonsense", expected=("422",))
    reads(page, "#problem", "is not a Team Gammon position")
    page.get_by_label("Position", exact=True).fill(ENDGAME.lower())
    page.keyboard.press("Enter")
    shows(page, ENDGAME)

    button(page, "Set up").click()
    click_place(page, "8")
    click_place(page, "5")
    page.get_by_label("Adds Gold").check()
    click_place(page, "12")
    page.get_by_role("group", name="On roll").get_by_label("Gold").check()
    position = "3,5,9/2,4/5p,22,23/12,20,24 GSPB"
    shows(page, position)
    assert_accessible(page)
    button(page, "Analyse").click()

    page.get_by_role("radiogroup", name="First die").get_by_label("2").check()
    page.get_by_role("radiogroup", name="Second die").get_by_label("1").check()
    thought(page, ".plays")
    assert query(page.url) == {"variant": "team-gammon", "position": position, "dice": "21"}
    ranked = site.stranger.get("/api/analysis/team-gammon", position=position, dice="21").json()["plays"]
    expect(page.locator(".plays button")).to_have_text([play["play"] for play in ranked])
    button(page, "Roll out").click()
    thought(page, ".rollout")
    expect(page.locator(".rollout tbody tr")).to_have_text([re.compile(r"[01]\.\d{3}±\d\.\d{3}")] * 4)
    assert_accessible(page)

    with page.expect_download() as download:
        button(page, "Export SVG").click()
    assert ElementTree.parse(download.value.path()).getroot().tag.endswith("svg")
    friends = page.get_by_role("link", name="With friends").get_attribute("href")
    assert query(friends) == {"variant": "team-gammon", "start": position}
    button(page, "Against bots").click()
    page.wait_for_url(re.compile("/t/"))
    view = site.stranger.view(page.url.rpartition("/")[2])
    assert (view["start"], [seat["bot"] for seat in view["seats"].values()]) == (position, [5, 5, 5, None])


def test_plays_are_made_on_the_board_or_from_the_list_and_taken_back_on_a_phone(site, new_page):
    page = new_page(
        f"{site.url}/analysis?variant=tourne-case&position=0,0,0/0,0,0 W&dice=5-1", size="phone", theme="dark"
    )
    thought(page, ".plays")
    reads(page, "#worth", "White: 51.7% to win")
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    click_play(page, "0/5 5/6", touch=True)
    shows(page, "0,0,6/0,0,0 B")
    reads(page, "#worth", "Black:")
    button(page, "Take back").tap()
    button(page, "0/5 0/1").tap()
    expect(arrows(page, "best").and_(page.locator('[data-to="1"]'))).to_have_count(1)
    button(page, "Make this play").tap()
    shows(page, "0,1,5/0,0,0 B")
    page.reload()
    shows(page, "0,1,5/0,0,0 B")


def test_in_set_up_checkers_are_dragged_edits_are_taken_back_one_by_one_and_escape_lets_go(site, new_page):
    page = new_page(f"{site.url}/analysis?position={ENDGAME}", expected=("422",))
    first, second = "3,9,12/2,4/5,22,23/20,24 SPBG", "3,12,13/2,4/5,22,23/20,24 SPBG"
    button(page, "Set up").click()
    drag(page, "8", "12")
    shows(page, first)
    click_place(page, "3")
    page.keyboard.press("Escape")
    click_place(page, "9")
    click_place(page, "13")
    shows(page, second)
    with page.expect_response(lambda response: response.status == 422):
        button(page, "Clear").click()
    shows(page, "-/-/-/- SPBG")
    expect(page.locator("#worth")).to_be_empty()
    expect(page.locator("#problem")).to_be_empty()
    for earlier in (second, first):
        button(page, "Take back").click()
        shows(page, earlier)
    page.keyboard.press("Escape")
    expect(page.locator("#editor")).to_be_hidden()
    shows(page, first)
    button(page, "Take back").click()
    shows(page, ENDGAME)


def test_the_other_rules_keep_the_position_and_back_restores_the_choice(site, new_page):
    position = "bar,1,5/7,8,9 W"
    page = new_page(f"{site.url}/analysis?variant=tourne-case&position={position}&dice=66")
    reads(page, "#ranked", "(C6)")
    page.locator("#variant").select_option("tourne-case-1699")
    page.wait_for_url(re.compile("1699"))
    shows(page, position)
    assert query(page.url)["dice"] == "66"
    page.go_back()
    shows(page, position)
    expect(page.locator("#variant")).to_have_value("tourne-case")


def test_an_xgid_pasted_at_another_game_opens_backgammon_and_the_ids_follow_the_play(site, new_page):
    page = new_page(f"{site.url}/analysis", expected=("422",), permissions=["clipboard-read"])
    page.get_by_label("Position", exact=True).fill("XGID=-A-----A-------------aa---:1:-1:-1:31:4:1:0:7:10 X:Ada O:Bo")
    page.keyboard.press("Enter")
    shows(page, "1,7/3,4 B")
    thought(page, ".plays")
    stakes = {"cube": "2", "owner": "black", "match_to": "7", "score": "4-1"}
    assert query(page.url) == {"variant": "backgammon", "position": "1,7/3,4 B", "dice": "31", **stakes}
    click_play(page, "3/off 4/3")
    shows(page, "1,7/3 W")
    page.get_by_text("For other programs").click()
    after = "XGID=-A-----A--------------a---:1:-1:1:00:4:1:0:7:10"
    expect(page.get_by_label("XGID")).to_have_value(after)
    button(page, "Copy").first.click()
    reads(page, "#copied", "Copied.")
    assert page.evaluate("navigator.clipboard.readText()") == after
    assert_accessible(page)
    page.get_by_label("Position", exact=True).fill(after[:30])
    page.keyboard.press("Enter")
    reads(page, "#problem", "is not a whole XGID")
