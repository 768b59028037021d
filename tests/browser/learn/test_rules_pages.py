import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import gammonhall
from tests.browser.driving import assert_accessible

REFERENCE = (Path(__file__).parents[3] / "docs/rules.md").read_text(encoding="utf-8")
RULES = dict(re.findall(r"^\| ([A-Z]\d+) \| (.*) \|$", REFERENCE, re.MULTILINE))


@pytest.mark.parametrize(
    ("variant", "numbers", "size", "theme"),
    [
        ("team-gammon", r"[GTS]\d+|M[1-7]", "desktop", "light"),
        ("tourne-case", r"C\d+|M[178]|T[12]|S[35-8]", "phone", "dark"),
        pytest.param("tourne-case-1699", r"[CH]\d+|M[178]|T[12]|S[35-8]", "sideways", "light", marks=pytest.mark.slow),
        pytest.param("backgammon", r"B\d|M[134578]|T[12]|S[35-8]", "phone", "light", marks=pytest.mark.slow),
        ("plakoto", r"P\d|M[178]|T[12]|S[35-8]", "sideways", "dark"),
    ],
)
def test_a_rules_page_has_every_rule_and_ruling_and_true_diagrams(
    shared_site, new_page, pytestconfig, variant, numbers, size, theme
):
    page = new_page(f"{shared_site.url}/rules/{variant}", size=size, theme=theme, device_scale_factor=1)
    rules = gammonhall.variant(variant)

    stated = dict(page.locator("li[id]").evaluate_all("all => all.map((it) => [it.id, it.textContent])"))
    assert set(stated) == {number for number in RULES if re.fullmatch(numbers, number)}
    replaced = {"C4", "C7", "C10"} if "H1" in stated else set()
    for number in set(stated) - replaced:
        assert ("Ruling" in stated[number]) == ("Ruling" in RULES[number]), number

    diagrams = page.locator("figure").evaluate_all("all => all.map((it) => ({ ...it.dataset }))")
    assert len(diagrams) >= 4
    for diagram in diagrams:
        position = rules.parse(diagram["position"])
        assert str(position) == diagram["position"]
        if diagram["play"]:
            rules.parse_play(position, tuple(map(int, diagram["dice"])), diagram["play"])
    expect(page.locator("figure .board")).to_have_count(len(diagrams))
    expect(page.locator("figure .arrow")).to_have_count(sum(diagram["play"].count("/") for diagram in diagrams))
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
    if pytestconfig.getoption("--all") or variant == "tourne-case":
        assert_accessible(page)


def test_the_rules_page_says_when_a_waiting_resignation_goes_through(shared_site):
    assert "once your partner is no longer present" in shared_site.http.get(f"{shared_site.url}/rules").text
    assert "once the partner is no longer present" in RULES["G14"]


def test_an_unknown_game_gets_a_page_that_names_the_known_ones_in_the_chosen_theme(shared_site, new_page):
    page = new_page(f"{shared_site.url}/rules/chess", size="phone", device_scale_factor=1, expected=("404",))
    expect(page.locator("main")).to_contain_text(
        "choose team-gammon, tourne-case, tourne-case-1699, backgammon, plakoto."
    )
    page.get_by_role("button", name="light and dark").click()
    page.reload()
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    page.get_by_role("button", name="Menu").tap()
    assert_accessible(page)
    page.get_by_role("link", name="Rules").tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("Team Gammon")
