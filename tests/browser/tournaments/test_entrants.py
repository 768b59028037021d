"""A tournament as its players meet it."""

import pytest
from playwright.sync_api import expect

from gammonhall.store.news import unread
from tests.browser.site.people import confirm, link, submit
from tests.browser.table.seating import arrived, button, reads
from tests.browser.tournaments.evening import enter, is_seated, is_told, page_of, table_of
from tests.features.tournaments.night import Night
from tests.support.client import eventually, succeeded

NOTE_SOUNDS = """() => {
  const make = AudioContext.prototype.createOscillator;
  AudioContext.prototype.createOscillator = function () { sessionStorage.sounded = true; return make.call(this); };
}"""


def test_a_stranger_enters_and_is_taken_to_each_seat_with_a_sound_and_a_share_in_the_dice(site, visit):
    night = Night(site, 1, rounds=2, break_seconds=None)
    (other,) = night.people.values()
    page = visit(page_of(night))
    page.evaluate(NOTE_SOUNDS)
    enter(page, "Ada")
    is_told(page, "You are in", "The organiser starts round 1.")
    ada = night.view()["standings"][1]["players"][0]

    def shares():
        return [share["contribution"] for share in page.evaluate("JSON.parse(localStorage['gammonhall.shares'])")]

    def stored_share():
        return site.run(site.services.tournaments.get(night.id)).contributions[ada][1]

    for round_ in (1, 2):
        eventually(lambda count=round_: len(shares()) == count and stored_share() == shares()[-1], "a new share")
        night.do("start")
        is_seated(page, night, ada)
        assert page.evaluate("sessionStorage.sounded")
        table = table_of(night, ada)["id"]
        other.do(table, "resign")
        reads(page, "#result", "This was a tournament game.")
        assert shares()[round_ - 1] in other.get(f"/api/tables/{table}/record").text
        night.settled()

    button(page, "Back to the tournament").click()
    is_told(page, "You win the tournament", "Your place: 1 of 2. Your points: 2.")
    reads(page, '#podium [data-place="1"]', "Ada")


def test_a_call_to_a_seat_interrupts_no_game_and_a_stale_one_moves_nobody(site, visit):
    night = Night(site, 2, rounds=2, break_seconds=None, public=True)
    busy, late = night.people.values()
    own = busy.open("tourne-case", "me me")["id"]
    playing = arrived(visit(f"/t/{own}", busy))
    with playing.expect_response(f"**/api/tables/{own}"):
        night.do("start")
    reads(playing, "#news", "Round 1 of Tuesday has begun.")
    night.resign_all()

    page = visit("/lobby", late)
    reads(page, "#tournaments", "Round 1 of 2")
    eventually(lambda: not site.run(site.core.database.read(unread, late.id)), "the stale call to be dropped")
    assert page.url.endswith("/lobby")
    night.do("start")
    is_seated(page, night, late.id)
    reads(playing, "#news", "Round 2 of Tuesday has begun.")
    assert playing.url.endswith(own)


@pytest.mark.slow
def test_partners_find_each_other_and_a_link_gives_a_seat_back(site, visit):
    night = Night(site, 0, "team-gammon")
    bo, cy = night.enter("Bo"), night.enter("Cy")
    ada = night.enter("Ada")
    night.enter("Di")
    page = visit(page_of(night), ada)
    is_told(page, "Choose a partner")
    button(page.locator("#partners li", has_text="Bo"), "Ask").click()
    is_told(page, "Waiting for Bo to accept")
    night.do("join", cy, partner=ada.id)
    button(page.locator("#partners li", has_text="Cy would like you as a partner."), "Accept").click()
    is_told(page, "You are in, with Cy")
    button(page, "Leave the tournament").click()
    confirm(page, "Leave")
    is_told(page, "Enter the tournament")

    night.do("join", ada, partner=cy.id)
    night.do("join", cy, partner=ada.id)
    page.context.clear_cookies()
    page.evaluate("localStorage.clear()")
    page.goto("about:blank")
    night.do("start")
    page.goto(succeeded(night.send(night.organiser, "link", player=bo.id))["url"])
    submit(page.locator("#entry"), "Use the link", Your_name="Eve")
    expect(page).to_have_url(f"{site.url}/t/{night.tables()[0]['id']}")
    reads(arrived(page), "#near", "Eve")
    button(page, "Menu and settings").click()
    button(page, "Tournament").or_(link(page, "Tournament")).click()
    is_told(page, "You play at table 1", "With Di, against")
    reads(page, "#log", "Eve took the place of Bo.")
