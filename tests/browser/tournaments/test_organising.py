"""An organiser's phone, and the wall."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import assert_accessible
from tests.browser.site.people import MARKUP, confirm, submit
from tests.browser.table.seating import button, reads
from tests.browser.test_french import is_french
from tests.browser.tournaments.evening import PROJECTOR, is_seated, is_told, page_of
from tests.features.tournaments.night import Night
from tests.support.client import succeeded


def test_an_organiser_runs_an_evening_from_a_phone(site, visit):
    page = visit("/tournaments", expected=["409"])
    page.get_by_role("combobox", name="Game", exact=True).select_option("tourne-case")
    page.get_by_label("Swiss").check()
    page.get_by_text("More options").click()
    page.get_by_label("Clock").select_option(label="5 min + 3 s")
    page.get_by_label("The next round starts").select_option(label="When I say")
    submit(page, "Create the tournament", Name_of_the_tournament=MARKUP)
    is_told(page, "Nobody has entered yet")
    path = "/api" + page.url.removeprefix(site.url)
    made = succeeded(site.stranger.get(path))
    assert (made["format"], made["clock"], made["break_seconds"]) == ("swiss", {"initial": 300, "increment": 3}, None)

    button(page, "Start round 1 now").click()
    reads(page, "#toast", "A round needs at least 2 entrants.")
    button(page, "Add somebody with no device").click()
    confirm(page, "Add", Name="W" * 30)
    succeeded(site.guest(MARKUP).post(f"{path}/join"))
    button(page, "Change the schedule").click()
    confirm(page, "Save", Rounds="3")
    button(page, "Start round 1 now").click()
    reads(page, "#pairings", "On a real board")
    for opener, outcome in (("Enter the result", "A draw"), ("Correct", f"A win for {MARKUP}")):
        button(page, opener).click()
        page.get_by_label(outcome).check()
        confirm(page, "Save")
    reads(page, "#log", f"corrected the result: a win for {MARKUP}.")
    reads(page, "#facts", "Round 1 of 3")
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    assert_accessible(page)

    button(page, f"Options for {MARKUP}").click()
    button(page, f"Take {MARKUP} out of the tournament").click()
    confirm(page, "Take out")
    reads(page, "#standings", "has left")
    button(page, "End the tournament").click()
    confirm(page, "End the tournament")
    reads(page, '#podium [data-place="1"]', MARKUP)
    expect(page.locator('img[src="x"]')).to_have_count(0)


@pytest.mark.slow
def test_a_second_organiser_moves_a_game_to_a_real_board_and_its_players_are_told(site, visit):
    night = Night(site, 2)
    first = visit(page_of(night), night.organiser)
    button(first, "Add an organiser").click()
    second = visit(first.locator("#link input").input_value().removeprefix(site.url))
    submit(second.locator("#entry"), "Use the link", Your_name="Vi")
    reads(second, "#log", "Vi became an organiser.")
    entrant = next(iter(night.people.values()))
    player = visit("/", entrant)
    reads(player, "#own-tournaments", "Tuesday")

    button(second, "Start round 1 now").click()
    reads(second, "#pairings", "In play")
    is_seated(player, night, entrant.id)
    button(second, "Enter the result").click()
    second.get_by_label("No result yet").check()
    confirm(second, "Save")
    reads(player, "#result", "The organiser closed this table.")
    button(player, "Back to the tournament").click()
    is_told(player, "You play on a real board, at table 1")


def test_the_wall_follows_a_knockout_over_one_socket(site, visit):
    night = Night(site, 2, format="knockout", clock={"initial": 300, "increment": 3}, break_seconds=60)
    wall, sockets = visit("/healthz", night.organiser, **PROJECTOR), []
    wall.on("websocket", lambda socket: sockets.append(socket.url))
    wall.goto(f"{site.url}{page_of(night)}/wall")
    night.enter(MARKUP)
    reads(wall, "#arrivals", MARKUP)
    expect(wall.locator("#qr")).to_be_visible()

    (table,) = night.do("start")["rounds"][0]["tables"]
    reads(wall, "#byes", "Player 0 has a bye.")
    reads(wall, "#boards", "5:00")
    mover = night.people[table["seats"][site.stranger.view(table["id"])["to_move"]]]
    mover.play(table["id"])
    expect(wall.locator(".board")).to_have_attribute("data-position", mover.view(table["id"])["position"])

    night.resign_all()
    reads(wall, "#progress", "Round 2 starts in ")
    expect(wall.locator("#bracket .meeting").last).to_contain_text("Player 0")
    night.settled(60)
    (winner,) = night.resign_all()["standings"][0]["players"]
    reads(wall, '#podium [data-place="1"]', night.people[winner].name)
    assert len(sockets) == 1


@pytest.mark.slow
def test_the_pages_are_french_and_sound(site, visit):
    night = Night(site, 0, "team-gammon", "mixer", public=True, break_seconds=None)
    for name in ("Ada", "Bo", "Cy", "Di", "Eve"):
        night.enter(name)
    night.do("start")
    page = visit("/tournaments", night.organiser, locale="fr")
    page.get_by_text("Plus d’options").click()
    for path, part in {"": "#listed", page_of(night): "#facts", f"{page_of(night)}/wall": "#progress"}.items():
        if path:
            page.goto(site.url + path)
        reads(page, part, "Ronde 1 sur 3")
        is_french(page)
        assert_accessible(page)
