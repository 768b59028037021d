import re

import pytest
from playwright.sync_api import expect

import gammonhall
from gammonhall.rules import VARIANTS
from tests.browser.driving import assert_accessible, click_place, click_play, key_play, tab_to


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def exercises(page):
    return page.locator(".exercise").evaluate_all("all => all.map((it) => ({ ...it.dataset }))")


@pytest.mark.parametrize(
    ("variant", "by", "size", "theme"),
    [
        ("team-gammon", "mouse", "sideways", "light"),
        pytest.param("team-gammon", "keyboard", "desktop", "dark", marks=pytest.mark.slow),
        pytest.param("tourne-case", "mouse", "desktop", "dark", marks=pytest.mark.slow),
        pytest.param("tourne-case", "keyboard", "sideways", "light", marks=pytest.mark.slow),
        ("tourne-case-1699", "touch", "phone", "light"),
        pytest.param("backgammon", "keyboard", "desktop", "light", marks=pytest.mark.slow),
        pytest.param("plakoto", "mouse", "sideways", "dark", marks=pytest.mark.slow),
    ],
)
def test_a_lesson_can_be_played_through_into_a_game(shared_site, make_site, new_page, variant, by, size, theme):
    site = make_site(public_url="http://127.0.0.1/games") if by == "touch" else shared_site
    page = new_page(f"{site.url}/learn/{variant}", size=size, theme=theme, device_scale_factor=1)

    def press(name):
        expect(button(page, name)).to_be_visible()
        if by == "keyboard":
            tab_to(page, button(page, name))
            page.keyboard.press("Enter")
        else:
            button(page, name).click()

    press("Start")
    for number, exercise in enumerate(exercises(page)):
        expect(page.locator(".board")).to_have_attribute("data-input", re.compile("play|suggest"))
        if not number and variant == "tourne-case":
            assert_accessible(page)
        if exercise["mode"] == "adopt":
            expect(page.locator('.arrow[data-layer="suggestion"]')).to_have_count(2)
            press("Adopt")
        elif by == "keyboard":
            key_play(page, exercise["answer"])
        else:
            click_play(page, exercise["answer"], touch=by == "touch")
        expect(page.locator("#announcements")).to_contain_text(exercise["praise"])
        press("Next")
    press("Play a game")
    expect(page).to_have_url(re.compile(f"^{site.url}/t/"))
    table = page.request.get(page.url.replace("/t/", "/api/tables/")).json()
    assert (table["variant"], table["status"], len(table["you"]["seats"])) == (variant, "playing", 1)


def test_a_wrong_play_can_be_tried_again_with_help_and_a_reload_keeps_the_place(shared_site, new_page):
    page = new_page(f"{shared_site.url}/learn/team-gammon#3", size="phone", theme="dark", device_scale_factor=1)
    click_play(page, "24/18 24/22", touch=True)
    expect(page.locator("#feedback")).to_contain_text("Pearl is still free")
    assert_accessible(page)
    expect(button(page, "Try again")).to_be_focused()
    page.keyboard.press("Enter")
    button(page, "Show me").tap()
    expect(page.locator('.arrow[data-layer="best"]')).to_have_count(2)
    button(page, "Skip").tap()
    page.reload()
    expect(page.get_by_role("heading", level=2)).to_have_text("The sanctuary")


@pytest.mark.parametrize("variant", [name for name, rules in VARIANTS.items() if rules.has_lesson])
def test_each_exercise_is_true_to_the_rules(shared_site, variant):
    rules = gammonhall.variant(variant)
    sections = re.findall(
        r'<section class="exercise"[^>]*>', shared_site.http.get(f"{shared_site.url}/learn/{variant}").text
    )
    assert len(sections) >= 6
    for section in sections:
        exercise = dict(re.findall(r'data-(\w+)="([^"]*)"', section))
        position, dice = rules.parse(exercise["position"]), tuple(map(int, exercise["dice"]))
        result = rules.parse_play(position, dice, exercise["answer"]).result
        assert re.search(exercise["goal"], str(result).split()[0])
        assert exercise["retry"] or not exercise["goal"]
        if exercise["reply"]:
            assert list(map(str, rules.legal_plays(result, tuple(map(int, exercise["reply"]))))) == ["pass"]


@pytest.mark.parametrize("variant", ["tourne-case", "tourne-case-1699"])
def test_trying_to_overtake_as_told_leaves_the_rule_on_the_board(shared_site, new_page, variant):
    page = new_page(f"{shared_site.url}/learn/{variant}#2", size="phone", device_scale_factor=1)
    expect(page.locator(".board")).to_have_attribute("data-input", "play")
    for name in ("4", "7"):
        click_place(page, name, touch=True)
        expect(page.locator(".board-message")).to_contain_text("never passes another of its own, here the one on 6")
