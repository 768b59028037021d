"""The operator's page."""

from playwright.sync_api import expect

from gammonhall.features.accounts.first_operator import offer_link
from gammonhall.store.backup_file import read_lines
from tests.browser.site.people import PASSWORD, confirm, link, operator, reported, sign_up, submit
from tests.browser.table.seating import button, reads


def test_the_operator_reads_a_report_mutes_bans_closes_the_table_and_lifts_it_all(site, visit):
    rude = site.guest("Rude")
    page = visit("/lobby", operator(site))
    page.locator("#account-menu summary").click()
    link(page, "Moderation").click()
    reads(page, "#reports", "No report is open.")
    table = reported(site.guest("Ada"), rude, "You play like a turnip", "Unkind")
    reads(page, "#reports", "You play like a turnip")
    reads(page, "#reports", "Reported by Ada: Unkind")

    button(page, "Mute…").click()
    confirm(page, "Mute")
    reads(page, "#sanctions", "Muted until")
    assert rude.send(table, "chat", channel="table", text="Again").status_code == 403
    button(page, "Close the table…").click()
    confirm(page, "Close the table")
    site.stranger.wait_for(table, lambda view: view["result"] and view["result"]["reason"] == "aborted")
    button(page, "Ban…").click()
    confirm(page, "Ban")
    reads(page, "#sanctions", "Banned")
    reads(visit("/account", rude), "#sanction", "You are banned")

    button(page, "Lift the ban").click()
    expect(button(page, "Lift the ban")).to_be_hidden()
    button(page, "Unmute").click()
    expect(page.get_by_text("Nobody is muted or banned.")).to_be_visible()
    button(page, "Dismiss").click()
    expect(page.get_by_text("No report is open.")).to_be_visible()


def test_the_operator_finds_a_player_or_a_table_that_nobody_has_reported(site, visit):
    guest, account = site.guest("Ada"), sign_up(site, "Bo")
    table = account.open("tourne-case", "me open")["id"]
    page = visit(f"/players/{guest.id}", operator(site))
    link(page, "Moderate").click()
    reads(page, "#found", "Ada")
    submit(page, "Find", **{"Name, or link to their profile": "Bo"})
    reads(page, "#found", "Bo")
    submit(page, "Close…", Link_to_the_table=f"{site.url}/t/{table}")
    reads(page, "#closing", "Bo")
    confirm(page, "Close the table")
    site.stranger.wait_for(table, lambda view: view["status"] == "finished")


def test_the_consoles_link_leads_through_signing_up_to_the_operators_page_and_a_backup(site, visit):
    page = visit(offer_link(site.settings.url), size="phone", expected=["403"])
    link(page, "Sign up").click()
    submit(page, "Sign up", Name="Ada", Password=PASSWORD)
    button(page, "I have saved them").click()
    button(page, "Make Ada the operator").click()
    button(page, "Download a backup…").click()
    confirm(page, "Download", Your_password="not the password")
    reads(page, "dialog[open]", "That is not your password.")
    with page.expect_download() as download:
        confirm(page, "Download", Your_password=PASSWORD)
    with download.value.path().open("rb") as file:
        assert any(isinstance(row, list) and "Ada" in row for row in read_lines(file)[1])


def test_anybody_else_sees_no_report(site, visit):
    ada = site.guest("Ada")
    reported(ada, site.guest("Rude"), "You play like a turnip")
    page = visit("/operator", ada)
    expect(page.get_by_text("This page is for the site’s operator.")).to_be_visible()
    expect(page.locator("main")).not_to_contain_text("turnip")
