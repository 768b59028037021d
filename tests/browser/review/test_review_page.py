import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.analysis.games import ENDGAME, analysed, fair_game, uploaded
from tests.browser.driving import assert_accessible, key_play, tab_to
from tests.browser.table.seating import arrows, browser_state, button, reads, shows

SLOW = pytest.mark.slow
CLEAN = fair_game("tourne-case")
GAME = replace(CLEAN, tags={**CLEAN.tags, "White": "<b>Zoë</b>"})
POSITIONS = [str(position) for position in GAME.positions]


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def test_a_game_is_replayed_by_link_buttons_keys_and_list_under_a_path(make_site, new_page):
    site = make_site(public_url="http://127.0.0.1/games")
    page = new_page(f"{site.url}/review/{uploaded(site.stranger, GAME)}#5", storage_state=browser_state(site.url))
    shows(page, POSITIONS[4])
    expect(arrows(page, "mistake")).to_have_count(len(GAME.turns[4].play.steps))
    reads(page, "#near-side", "<b>Zoë</b>")
    button(page, "Next turn (→)").click()
    shows(page, POSITIONS[5])
    for key, shown in (("ArrowLeft", 4), ("End", -1), ("Home", 0), ("ArrowRight", 1)):
        page.keyboard.press(key)
        shows(page, POSITIONS[shown])
    page.locator("#moves a").nth(len(GAME.turns) - 1).click()
    expect(page).to_have_url(re.compile(f"/games/review/.*#{len(GAME.turns)}$"))
    page.keyboard.press("p")
    shows(page, POSITIONS[-1])
    page.keyboard.press("F")
    reads(page, "#far-side", "<b>Zoë</b>")
    page.dispatch_event("body", "keydown", {"key": "а", "code": "KeyF"})
    reads(page, "#near-side", "<b>Zoë</b>")
    expect(page.locator("#autoplay path:visible")).to_have_count(1)


@pytest.mark.parametrize(("size", "theme"), [pytest.param("desktop", "light", marks=SLOW), ("phone", "dark")])
def test_an_analysed_game_works_by_keyboard_and_passes_axe(site, new_page, size, theme):
    review_id = uploaded(site.stranger, GAME)
    review = analysed(site.stranger, review_id)["review"]
    turn = next(turn for turn in review["turns"] if turn["mark"] and turn["turn"] > 1)
    page = new_page(f"{site.url}/review/{review_id}", size=size, theme=theme)
    expect(page.locator("#graph .dot")).to_have_count(sum(bool(turn["mark"]) for turn in review["turns"]))
    page.keyboard.press("n")
    reads(page, "#turn", f"Best was {turn['best']}.")
    expect(arrows(page, "best")).to_have_count(len(turn["best"].split()))
    assert_accessible(page)
    tab_to(page, page.get_by_role("tab", name="Moves"))
    for shown in (".balance", "#dice-verdict"):
        page.keyboard.press("ArrowRight")
        expect(page.locator(shown)).to_be_visible()
        assert_accessible(page)
        assert fits(page)
    tab_to(page, page.get_by_role("button", name="Try again as White"))
    page.keyboard.press("Enter")
    best = next(turn["best"] for turn in review["turns"] if turn["mark"] == "blunder" and turn["mover"] == "white")
    expect(page.locator(".board")).to_be_in_viewport(ratio=0.99)
    expect(page.locator("#puzzle-words")).to_be_in_viewport()
    key_play(page, best)
    reads(page, "#puzzle-words", "is the best play")
    assert_accessible(page)


def test_the_browser_catches_a_changed_roll_and_a_dropped_contribution(site, new_page):
    last = GAME.turns[-1]
    other = next(
        dice
        for dice in ((high, low) for high in range(1, 7) for low in range(1, high + 1))
        if dice != last.dice and last.play in GAME.rules.legal_plays(GAME.positions[-2], dice)
    )
    play = next(play for play in GAME.rules.legal_plays(GAME.positions[-2], other) if play == last.play)
    forged = replace(GAME, turns=(*GAME.turns[:-1], replace(last, dice=other, play=play)))
    noted = [{"seed_hash": GAME.tags["DiceHashes"].split()[1], "contribution": "mine"}]
    page = new_page(storage_state=browser_state(site.url, shares=noted))
    page.goto(f"{site.url}/review/{uploaded(site.stranger, forged)}")
    page.get_by_role("tab", name="Dice").click()
    reads(page, "#dice-verdict", "do not pass")
    expect(page.locator('.findings [data-state="wrong"]')).to_contain_text(
        ["did not use the hash and the contribution", f"Turn {len(GAME.turns)} has {other[0]}-{other[1]}"]
    )


def test_a_record_that_lost_or_changed_a_dice_tag_is_told_which(site, new_page):
    page = new_page()
    for tag, value, told in (
        ("DiceContributions", "", "it has no DiceContributions tag"),
        ("DiceSecrets", "ab" * 32, "its DiceSecrets tag seems to have been changed"),
    ):
        page.goto(f"{site.url}/review/{uploaded(site.stranger, replace(GAME, tags={**GAME.tags, tag: value}))}")
        reads(page, "#dice-verdict", told)


def test_a_french_reader_is_told_what_blocked_a_turn_and_why_the_game_cost_two_points(site, new_page):
    record = '[Variant "tourne-case"][Start "11,12,12/bar,1,5 B"][White "Anonymous"] 1. B 66: pass 2. W 11: 11/12'
    page = new_page(f"{site.url}/review/{uploaded(site.stranger, record)}", locale="fr-FR", size="phone")
    for told in ("#turn", "#moves"):
        reads(page, told, "n’en dépasse jamais une de son camp (C6)")
    page.keyboard.press("End")
    reads(page, "#turn", "Victoire pour Anonyme")
    reads(page, "#turn", "avait une dame sur la barre (C10)")
    assert fits(page)


@pytest.mark.parametrize(("size", "theme"), [("phone", "light"), pytest.param("desktop", "dark", marks=SLOW)])
def test_a_team_sees_its_own_suggestions_and_the_dice_page_counts_its_rolls(site, new_page, size, theme):
    site.dice.script("21", "21")
    table, players = site.four(start=ENDGAME)
    players["bronze"].do(table, "suggest", turn=1, play="9/7")
    players["silver"].play(table, "9/7 8/7")
    for seat in ("pearl", "gold"):
        players[seat].do(table, "resign")
    analysed(site.stranger, table)
    loser = new_page(f"{site.url}/t/{table}/review", storage_state=browser_state(site.url, players["gold"]))
    reads(loser, "#moves .result", "You lost 1 point to Ada & Bo. Your team resigned.")
    loser.goto(f"{site.url}/review")
    reads(loser, ".games", "Ada and Bo against Cy and Di. You lost.")
    state = browser_state(site.url, players["silver"])
    page = new_page(f"{site.url}/t/{table}/review", storage_state=state, size=size, theme=theme)
    reads(page, "#moves .result", "You won 1 point. Cy & Di resigned.")
    page.get_by_role("tab", name="Summary").click()
    reads(page, ".suggestions", "Bo: 9/7Adopted")
    assert_accessible(page)
    page.goto(f"{site.url}/dice")
    reads(page, "#people", "2 rolls")
    assert_accessible(page)
    assert fits(page)


@pytest.mark.parametrize(("size", "theme"), [("desktop", "dark"), pytest.param("phone", "light", marks=SLOW)])
def test_a_pasted_record_is_kept_for_mending_with_its_bad_line_selected(site, new_page, size, theme):
    page = new_page(f"{site.url}/review", size=size, theme=theme, expected=("422",))
    text = '[Variant "tourne-case"]\n[Start "0,0,0/0,0,0 W"]\nW 21: 0/6\n'
    page.get_by_label("Or paste or type it").fill(text)
    button(page, "Open the game").click()
    reads(page, "#problem", "Line 3: '0/6' cannot be played.")
    assert_accessible(page)
    page.keyboard.type("2-1 in/3")
    button(page, "Open the game").click()
    reads(page, "#turn", "Played 0/")
    page.go_back()
    page.locator("#file").set_input_files({"name": "big.gmn", "mimeType": "text/plain", "buffer": b"\n" * 600_000})
    reads(page, "#problem", "at most 512 kB")


def test_the_list_shows_the_turn_that_a_link_names(site, new_page):
    review_id = uploaded(site.stranger, GAME)
    analysed(site.stranger, review_id)
    page = new_page(f"{site.url}/review/{review_id}#end")
    expect(page.locator("#graph")).to_be_visible()
    expect(page.locator("#moves .result")).to_be_in_viewport()
