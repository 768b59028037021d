"""A club, from its founding to its second season."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.browser.site.people import MARKUP, confirm, link, submit
from tests.browser.site.test_every_page import is_sound
from tests.browser.table.seating import button, reads
from tests.features.clubs.club import Club


@pytest.mark.slow
def test_a_stranger_starts_a_club_and_another_joins_by_its_link(site, visit):
    founder = visit("/clubs")
    founder.get_by_label("The club’s name").fill("The Crown")
    submit(founder, "Start the club", Your_name="Olga")
    button(founder, "Invite").click()
    address = founder.get_by_label("Link", exact=True).input_value()

    joiner = visit(address.removeprefix(site.url), size="phone")
    joiner.locator("#join").click()
    confirm(joiner, "Join the club", Your_name="Ada")
    reads(joiner, "#members", "Ada")
    expect(button(joiner, "Rename the club…")).to_be_hidden()

    founder.reload()
    button(founder, "Change the role of Ada").click()
    founder.get_by_label("Organiser of the club").check()
    confirm(founder, "Save")
    reads(joiner, "#news", "You are now an organiser of The Crown.")
    expect(button(joiner, "Rename the club…")).to_be_visible()

    link(joiner, "New event").click()
    joiner.locator("#organise [name=name]:focus").fill("Tuesday")
    joiner.keyboard.press("Enter")
    expect(link(joiner, "The season’s table of The Crown")).to_be_visible()


def test_the_season_is_read_and_next_week_keeps_its_hour_across_a_change_of_clocks(site, visit):
    club, hostile, wide = Club(site, MARKUP), site.guest(MARKUP), site.guest("W" * 30)
    paris = ZoneInfo("Europe/Paris")
    club.night(hostile, wide)
    site.time.advance(60)
    club.decide(club.event(hostile, wide, starts_at=datetime(2099, 3, 24, 19, 30, tzinfo=paris).timestamp()), wide.name)

    page = visit(f"/clubs/{club.id}", club.organiser, size="phone", timezone_id="Europe/Paris")
    reads(page, "#scheme", "10, 8, 6, 5, 4, 3 and 2 points")
    button(page, "Change the season…").click()
    page.locator("#changing [name=best]").fill("1")
    confirm(page, "Save")
    expect(page.locator("#season s")).to_have_text(["8", "8"])
    is_sound(page)

    button(page, "Same again next week").click()
    page.wait_for_url("**/tournaments/*")
    assert club.view()["events"][-1]["starts_at"] == datetime(2099, 3, 31, 19, 30, tzinfo=paris).timestamp()

    page.goto(f"{site.url}/clubs/{club.id}")
    button(page, "Begin a new season…").click()
    confirm(page, "Begin the season")
    reads(page, "#season-title", "Season 2")
    reads(page, "#coming", "Tuesday")
    page.locator("#seasons").select_option("1")
    reads(page, "#season tbody", MARKUP)


def test_from_one_nights_page_to_the_next_with_a_member_who_has_no_device(site, visit):
    club = Club(site)
    first = club.event(site.guest("Ada"))
    club.organiser.post(f"{first}/add", names=["Joe"])
    page = visit(club.decide(first, "Joe").removeprefix("/api"), club.organiser, size="phone")
    button(page, "Same again next week").click()
    button(page, "Enter Joe").click()
    reads(page, "#standings", "Joe")
    expect(button(page, "Enter Joe")).to_be_hidden()
    link(page, "The season’s table of The Crown").click()
    reads(page, "#coming", "Tuesday")
    with page.expect_download() as download:
        button(page, "Download as CSV").click()
    assert "1,Joe,10,1,10" in download.value.path().read_text("utf-8-sig")
