"""Signing up and in, and the account's page."""

import re
import zipfile

from playwright.sync_api import expect

from tests.browser.site.people import PASSWORD, beats, confirm, is_called, link, sign_up, submit
from tests.browser.table.seating import button, reads
from tests.support.client import Client


def saved(page, control):
    with page.expect_download() as download:
        control.click()
    return download.value.path()


def test_a_guest_signs_up_keeps_their_games_and_recovers_the_account_with_a_saved_code(site, visit):
    guest = site.guest("Guest 1")
    beats(guest, sign_up(site, "Bo"))
    page = visit("/sign-up", guest, expected=["409", "403"], permissions=["clipboard-read"])
    submit(page, "Sign up", Name="Вo", Password=PASSWORD)
    expect(page.get_by_role("alert")).to_contain_text("looks like")
    submit(page, "Sign up", Name="Ada")
    codes = saved(page, link(page, "Save as a file")).read_text().split()
    button(page, "Copy").click()
    assert page.evaluate("navigator.clipboard.readText()").split() == codes
    assert len(set(codes)) == 8

    page.locator("#account-menu summary").click()
    link(page, "Profile").click()
    reads(page, "#history", "Won")
    page.locator("#account-menu summary").click()
    button(page, "Sign out").click()
    link(page, "Sign in").click()
    submit(page, "Sign in", Name="Ada", Password="not the password")
    expect(page.get_by_role("alert")).to_have_text("That name and password do not match.")
    link(page, "I forgot my password").click()
    submit(page, "Set the password", Name="Ada", Recovery_code=codes[0], New_password="another password")
    expect(page).to_have_url(f"{site.url}/lobby")
    is_called(page, "Ada")


def test_signing_in_leads_back_to_the_page_that_asked_for_it_and_only_to_a_page(site, visit):
    sign_up(site, "Ada")
    page = visit("/account")
    submit(page, "Sign in", Name="Ada", Password=PASSWORD)
    reads(page, "#who", "You are signed in as Ada.")
    page.goto(f"{site.url}/sign-in?next=//127.0.0.1:{site.port}/dice")
    expect(page).to_have_url(f"{site.url}/lobby")


def test_the_password_the_codes_and_the_token_are_renewed_and_all_devices_signed_out(site, visit):
    ada = sign_up(site, "Ada")
    page = visit("/account", ada, expected=["403"])
    button(page, "Change password").click()
    confirm(page, "Change password", Current_password="not the password", New_password="another password")
    reads(page, "dialog[open]", "That is not your password.")
    confirm(page, "Change password", Current_password=PASSWORD)
    reads(page, "#toast", "Your password is changed.")
    assert ada.get("/api/me").status_code == 401

    button(page, "Make new codes").click()
    confirm(page, "Make new codes", Password="another password")
    expect(page.get_by_role("textbox", name="Recovery codes")).to_have_value(re.compile(r"^(\S+\n){7}\S+$"))
    confirm(page, "I have saved them")
    button(page, "Make a token").click()
    confirm(page, "Make a token", Password="another password")
    program = Client(site.url, site.http, saved(page, link(page, "Save as a file")).read_text().strip())
    confirm(page, "I have saved it")
    button(page, "Mark as a bot").click()
    confirm(page, "Mark as a bot", Password="another password")
    expect(page.get_by_text("This account is marked as a bot.")).to_be_visible()
    assert program.get("/api/me").json()["bot"]

    button(page, "Sign out everywhere").click()
    confirm(page, "Sign out everywhere")
    expect(link(page, "Sign in")).to_be_visible()
    assert program.get("/api/me").status_code == 401


def test_an_account_is_downloaded_and_deleted_and_its_games_stay_without_the_name(site, visit):
    ada = sign_up(site, "Ada")
    table = beats(ada, site.guest("Bo"))
    page = visit("/account", ada)
    with zipfile.ZipFile(saved(page, button(page, "Download my data"))) as data:
        assert any(b"Ada" in data.read(name) for name in data.namelist())
    button(page, "Delete my account").click()
    confirm(page, "Delete for good", Password=PASSWORD)
    expect(link(page, "Sign in")).to_be_visible()
    site.stranger.wait_for(table, lambda view: view["seats"]["white"]["player"]["name"] == "Anonymous")


def test_a_guest_blocks_unblocks_and_leaves_without_a_password(site, visit):
    ada, bo = site.guest("Ada"), site.guest("Bo")
    page = visit(f"/players/{bo.id}", ada)
    button(page, "Block").click()
    expect(button(page, "Unblock")).to_be_visible()
    page.goto(f"{site.url}/account")
    reads(page, "#blocked", "Bo")
    expect(button(page, "Change password")).to_be_hidden()
    button(page, "Unblock").click()
    expect(page.get_by_text("You have blocked nobody.")).to_be_visible()
    button(page, "Delete my account").click()
    confirm(page, "Delete for good")
    expect(link(page, "Sign in")).to_be_visible()
    assert ada.get("/api/me").status_code == 401


def test_an_open_page_says_why_it_was_signed_out(site, visit):
    ada = sign_up(site, "Ada")
    page = visit("/account", ada, expected=["401"])
    reads(page, "#who", "Ada")
    site.run(site.services.accounts.reset(site.run(site.services.accounts.named("Ada"))))
    reads(page, "#news", "The operator has reset the account’s password.")
    expect(button(page, "Change password")).to_be_hidden()
