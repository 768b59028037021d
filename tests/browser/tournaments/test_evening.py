"""A whole club night, as its organiser, its phones and its projector have it."""

import pytest
from playwright.sync_api import expect

from tests.browser.site.people import confirm, link, submit
from tests.browser.table.seating import arrived, button, reads, resign
from tests.browser.tournaments.evening import PROJECTOR, enter, is_told
from tests.support.client import eventually, succeeded

NAMES = ("Ada", "Bo", "Cy", "Di", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jo")
LATECOMER, LEAVER = "Kim", "Bo"
WHILE_THE_SERVER_IS_AWAY = ("ERR_CONNECTION", "ERR_EMPTY_RESPONSE", "WebSocket")


class Evening:
    def __init__(self, site, visit, path):
        self.site, self.visit, self.path = site, visit, path
        self.phones, self.wins = {}, dict.fromkeys((*NAMES, LATECOMER), 0)

    def view(self):
        return succeeded(self.site.stranger.get(f"/api{self.path}"))

    def arrive(self, name):
        self.phones[name] = phone = self.visit(self.path, expected=WHILE_THE_SERVER_IS_AWAY)
        enter(phone, name)
        is_told(phone, "You are in")

    def seated(self, round_):
        """Once every phone has gone to its table by itself: each table's two teams, by their people's names."""
        view = eventually(lambda: (view := self.view())["round"] == round_ and view, "the round")
        games = []
        for table in view["rounds"][-1]["tables"]:
            names = [view["players"][player]["name"] if player else None for player in table["seats"].values()]
            games.append(sorted((list(filter(None, names[:2])), list(filter(None, names[2:]))), key=len, reverse=True))
            for name in filter(None, names):
                expect(self.phones[name]).to_have_url(f"{self.site.url}/t/{table['id']}")
                arrived(self.phones[name])
        return games

    def finish(self, games):
        for losers, winners in games:
            resign(self.phones[losers[0]])
            for partner in losers[1:]:
                button(self.phones[partner], "Resign too").click()
            for name in winners:
                reads(self.phones[name], "#result", "Your team wins")
                self.wins[name] += 1


def everybody_in(games):
    return {name for teams in games for team in teams for name in team}


@pytest.mark.slow
def test_eleven_phones_go_from_the_code_through_a_mixer_to_the_podium_and_the_season(site, visit):
    founder = site.guest("Organiser")
    club = succeeded(founder.post("/api/clubs", name="The Bar Point"))["id"]
    organiser = visit(f"/tournaments?club={club}", founder, expected=WHILE_THE_SERVER_IS_AWAY)
    reads(organiser, "#organise-title", "The Bar Point")
    organiser.get_by_text("More options").click()
    organiser.get_by_label("Level of the bots").select_option("1")
    submit(organiser, "Create the tournament", Name_of_the_tournament="Tuesday", Rounds="3")
    button(organiser, "Show the QR code").click()
    code = organiser.locator("#link input").input_value()
    button(organiser, "Close").click()
    evening = Evening(site, visit, code.removeprefix(site.url))
    wall = visit(f"{evening.path}/wall", expected=WHILE_THE_SERVER_IS_AWAY, **PROJECTOR)
    reads(wall, "#address", code)
    for name in NAMES:
        evening.arrive(name)
    expect(wall.locator("#arrivals li")).to_have_text(list(NAMES))

    button(organiser, "Start round 1 now").click()
    games = evening.seated(1)
    assert everybody_in(games) == set(NAMES)
    expect(wall.locator(".board")).to_have_count(3)
    evening.arrive(LATECOMER)
    is_told(evening.phones[LATECOMER], "play from round 2")
    evening.finish(games)
    is_told(organiser, "Round 2 starts in")

    site.time.advance(120)
    games = evening.seated(2)
    assert everybody_in(games) == {*NAMES, LATECOMER}
    evening.finish(games[:1])
    site.restart()
    assert evening.seated(2) == games
    evening.finish(games[1:])
    leaver = evening.phones[LEAVER]
    button(leaver, "Back to the tournament").click()
    button(leaver, "Leave the tournament").click()
    confirm(leaver, "Leave")
    is_told(leaver, "You are out of the tournament")

    button(organiser, "Start round 3 now").click()
    games = evening.seated(3)
    assert everybody_in(games) == {*NAMES, LATECOMER} - {LEAVER}
    evening.finish(games)

    expect(wall.locator("#wall")).to_have_attribute("data-phase", "finished")
    rows = [row.split("\n") for row in wall.locator("#ranking li").all_inner_texts()]
    assert {name: int(points) for _, name, points in rows} == evening.wins
    champion = rows[0][1]
    assert evening.wins[champion] == max(evening.wins.values())
    for page in (wall, organiser, leaver):
        reads(page, '#podium [data-place="1"]', champion)

    phone = evening.phones[champion]
    phone.goto(code)
    link(phone, "The season’s table of The Bar Point").click()
    expect(phone.locator("#season tbody tr")).to_have_count(11)
    reads(phone, "#season [data-mine]", champion)
    reads(phone, "#season [data-mine]", "10")
