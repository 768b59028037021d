"""The site as a French reader meets it, on a phone, where longer words would overflow first."""

import re

import pytest
from playwright.sync_api import expect

from gammonhall.rules import VARIANTS
from tests.browser.driving import assert_accessible, click_place, click_play
from tests.browser.table.seating import arrived, at_turn, browser_state, button, reads

WORDS = "the|your?|is|to|of|and|with|game|play|turn|roll|pass|bot|anonymous|undefined"
ENGLISH = re.compile(rf"\b(?:{WORDS})\b|[{{}}]|%\(", re.IGNORECASE)
SEEN_AND_HEARD = """() => [document.title, document.body.innerText, ...["aria-label", "title", "placeholder"].flatMap(
  (name) => Array.from(document.querySelectorAll(`[${name}]`), (element) => element.getAttribute(name)))].join("\\n")"""


@pytest.fixture
def visit(site, new_page):
    def open_page(path, player=None, **options):
        state = browser_state(site.url, player)
        return new_page(
            site.url + path, locale="fr-CA", size="phone", device_scale_factor=1, storage_state=state, **options
        )

    return open_page


def is_french(page):
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    assert ENGLISH.findall(page.evaluate(SEEN_AND_HEARD)) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def test_the_browser_chooses_the_language_until_the_visitor_does(visit):
    page = visit("/")
    reads(page, "h1", "Prenez place")
    reads(page, "#level", "Robot 5 : maître")
    reads(page, "footer", "faite par un modèle de langage")
    is_french(page)
    assert_accessible(page)

    button(page, "Menu").click()
    button(page, "English").click()
    reads(page, "h1", "Pull up a chair")
    page.get_by_role("link", name="Find players in the lobby").click()
    reads(page, "#partner-words", "Teams are balanced by rating.")
    expect(page.locator(".translation-note, .phrases")).to_have_count(0)

    button(page, "Menu").click()
    button(page, "Français").click()
    reads(page, "#partner-words", "Équipes équilibrées par cote.")
    button(page, "5+3 Rapide").click()
    reads(page, "#seek", "Il manque 3 joueurs")
    is_french(page)


def test_a_turn_is_played_and_a_refused_click_explained_in_french(site, visit):
    site.dice.seed(1)
    site.dice.script("64", "21")
    table, players = site.four(start="13,24x7/18x8/1x7,9/7,12x3,15x4 SPBG")
    page = arrived(visit(f"/t/{table}", players["silver"]))
    at_turn(page, 1)
    assert 20_000 < sum(page.evaluate("performance.getEntries().map(entry => entry.transferSize ?? 0)")) < 150_000
    reads(page, "#headline", "À vous : vous avez fait 6-4")

    click_place(page, "13")
    click_place(page, "7")
    reads(page, "#announcements", "La dame Or isolée est sur sa flèche de départ")
    page.keyboard.press("Escape")
    click_play(page, "24/18 13/9")
    at_turn(page, 2)
    reads(page, "#announcements", "en clouant Perle en 9")

    button(page, "Menu et réglages").click()
    reads(page, "#menu", "faite par un modèle de langage")
    is_french(page)
    button(page.locator("#menu"), "English").click()
    reads(page, "#headline", "Pearl's turn: Cy rolled 2-1")


def test_a_lesson_step_is_played_and_the_rules_are_read_in_french(visit):
    page = visit("/learn/tourne-case")
    button(page, "Commencer").click()
    reads(page, "#progress-words", "1 sur 7")
    click_play(page, "0/5 0/2")
    reads(page, "#feedback", "Voilà un tour.")
    is_french(page)
    page.goto(page.url.replace("/learn/tourne-case", "/rules/team-gammon"))
    expect(page.locator(".board").first).to_be_visible()
    is_french(page)


def test_numbers_and_dates_are_written_the_french_way(site, visit):
    ada = site.guest("Ada")
    page = visit("/analysis?variant=tourne-case", ada)
    expect(page.locator("#worth")).to_contain_text(re.compile(r"\d,\d\s%.*Équité exacte de [+−]?\d,\d{3}"))
    is_french(page)
    page.goto(f"{site.url}/players/{ada.id}")
    expect(page.locator("#since")).to_have_text(re.compile(r"Invité depuis le \d+ [a-zéû.]+ \d{4}"))
    is_french(page)


def test_every_page_is_served_in_the_language_asked_for(site):
    paths = ["/claim", "/dice", "/review", "/leaderboard", "/offline", "/account", "/operator", "/nowhere"]
    paths += ["/sign-in", "/sign-up", "/recover"]
    paths += [f"/{part}/{game}" for part in ("rules", "learn") for game in VARIANTS]
    french = {"Accept": "text/html", "Accept-Language": "de, fr;q=0.8, en;q=0.5"}
    for path in paths:
        answer = site.http.get(site.url + path, headers=french)
        assert answer.status_code == (404 if path == "/nowhere" else 200)
        assert answer.headers["Content-Language"] == "fr"
        assert "Accept-Language" in answer.headers["Vary"]
        assert ENGLISH.findall(re.sub(r"<script.*?</script>|<[^>]*>", " ", answer.text)) == [], path
    manifest = site.http.get(f"{site.url}/manifest.webmanifest", headers=french).json()
    assert (manifest["lang"], manifest["description"][:5]) == ("fr", "Jouez")
