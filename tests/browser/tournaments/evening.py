"""What people do on a tournament's pages."""

from playwright.sync_api import expect

from tests.browser.site.people import submit
from tests.browser.table.seating import arrived, reads

PROJECTOR = {"size": "desktop", "viewport": {"width": 1920, "height": 1080}}


def page_of(night):
    return f"/tournaments/{night.id}"


def enter(page, name):
    submit(page.locator("#entry"), "Join", Your_name=name)


def is_told(page, *parts):
    for part in parts:
        reads(page, ".next-words", part)


def table_of(night, player_id):
    return next(table for table in night.tables() if player_id in table["seats"].values())


def is_seated(page, night, player_id):
    expect(page).to_have_url(f"{night.site.url}/t/{table_of(night, player_id)['id']}")
    arrived(page)
