import re

import pytest
from playwright.sync_api import expect

import gammonhall
from gammonhall.rules import VARIANTS
from gammonhall.rules.stakes import Cube, Stakes


def test_the_cube_is_learnt_from_the_rules_page_into_a_game_with_one(shared_site, new_page):
    page = new_page(f"{shared_site.url}/rules/team-gammon", size="phone", device_scale_factor=1)
    page.get_by_role("link", name="Learn the doubling cube").tap()

    def press(*names):
        for name in names:
            page.get_by_role("button", name=name, exact=True).tap()

    press("Start", "Roll")
    expect(page.locator("#feedback")).to_contain_text("double now")
    press("Try again")
    page.locator(".cube").tap()
    press("Double to 2")
    expect(page.locator('.cube[data-owner="bottom"]')).to_have_attribute("data-value", "2")
    press("Next", "Roll", "Next", "Take", "Next", "Drop", "Next", "Play a game")
    expect(page).to_have_url(re.compile("/t/"))
    assert page.request.get(page.url.replace("/t/", "/api/tables/")).json()["with_cube"]


@pytest.mark.parametrize("variant", [name for name, rules in VARIANTS.items() if rules.has_lesson and rules.has_cube])
def test_the_strongest_bot_agrees_with_each_chance_and_answer(shared_site, variant):
    rules, bot, stakes = gammonhall.variant(variant), gammonhall.bot(variant), Stakes(cube=Cube())
    page = shared_site.http.get(f"{shared_site.url}/learn/{variant}/cube").text
    decisions = re.findall(r'data-position="([^"]+)" data-answer="(\w+)" data-chance="(\d+)"', page)
    assert [answer for _, answer, _ in decisions] == ["double", "roll", "take", "drop"]
    for text, answer, chance in decisions:
        position = rules.parse(text)
        win = gammonhall.evaluate(variant, position).win
        if answer in ("double", "roll"):
            assert bot.doubles(position, stakes, hurry=True) == (answer == "double")
        else:
            win = 1 - win
        assert bot.takes(position, stakes, hurry=True) == (answer != "drop")
        assert int(chance) == pytest.approx(100 * win, abs=1)


def test_a_game_without_the_cube_has_no_lesson_on_it(shared_site):
    answer = shared_site.http.get(f"{shared_site.url}/learn/tourne-case/cube")
    assert answer.status_code == 404
    assert "Tourne-Case has no lesson on the doubling cube." in answer.text
