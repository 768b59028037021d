"""Chat, suggestions, drawing and resigning, with both teams and a spectator looking on."""

from playwright.sync_api import expect

from tests.browser.driving import drag
from tests.browser.table.seating import (
    OPENING,
    arrived,
    arrows,
    at_turn,
    button,
    click_play,
    is_lit,
    reads,
    resign,
    say,
    shows,
    toggle,
)
from tests.support.client import first_play


def test_a_team_plans_in_private_while_the_others_see_nothing(site, four, visit):
    table, players = four("64", "21", "31")
    ada, bo, cy = (visit(table, players[seat]) for seat in ("silver", "bronze", "pearl"))

    expect(bo.locator("#chat-text")).to_have_attribute("placeholder", "Only to Ada")
    say(bo, "team", "Run to 14, not 99")
    reads(ada, "#chat-log", "Bo Run to 14, not 99")
    expect(ada.locator(".message .point")).to_have_text("14")
    ada.locator(".message .point").hover()
    is_lit(ada, "14")

    for count, step in enumerate(("24/18", "24/20"), 1):
        click_play(bo, step)
        expect(arrows(ada, "suggestion")).to_have_count(count)
    button(bo, "Undo").click()
    expect(arrows(ada, "suggestion")).to_have_count(1)
    button(bo, "Clear").click()
    expect(button(ada, "Adopt")).to_be_hidden()

    drag(bo, "18", "12", button="right")
    drag(bo, "9", "9", button="right")
    expect(ada.locator('[data-layer="partner"]')).to_have_count(2)
    click_play(ada, "24/20")
    expect(arrows(bo, "draft")).to_have_attribute("data-to", "20")
    click_play(bo, "24/18 18/14")
    expect(arrows(ada, "suggestion")).to_have_count(2)
    resign(bo)
    reads(ada, "#cards", "Bo would like to resign.")

    # A message that everybody gets, so that Cy has had all that she ever will.
    site.guest("Eve").do(table, "chat", channel="table", text="Hello all")
    cy.locator('[data-tab="table"]').click()
    reads(cy, "#chat-log", "(watching) Hello all")
    expect(cy.locator('.board [data-layer], [data-card="resign"]')).to_have_count(0)
    assert "Run to" not in cy.content()
    shows(cy, OPENING)

    button(ada.locator("#cards"), "Play on").click()
    reads(bo, "#cards", "Ada would rather play on")
    button(ada, "Adopt").click()
    for page in (ada, bo, cy):
        at_turn(page, 2)
        shows(page, "14,24x7/18x8/1x8/7x8 PBGS")
        expect(arrows(page, "suggestion")).to_have_count(0)

    players["gold"].do(table, "resign")
    button(cy, "Resign too").click()
    reads(ada, "#result", "Your team wins")
    reads(ada, "#result", "Cy and Di resigned.")
    ada.reload()
    reads(arrived(ada), "#chat-log", "Run to 14")


def test_unread_marks_phrases_and_mute(four, visit):
    table, players = four("64")
    page = visit(table, players["silver"])
    unread = page.locator('[data-tab="table"] .unread')
    page.locator("#chat-text").fill("a secret")
    players["pearl"].do(table, "chat", channel="table", text="Hi")
    expect(unread).to_have_text("1")

    page.locator('[data-tab="table"]').click()
    expect(unread).to_be_hidden()
    expect(page.locator("#chat-text")).to_have_value("")
    expect(page.locator("#chat-text")).to_have_attribute("placeholder", "To everybody")
    button(page, "Good luck").click()
    players["pearl"].wait_for(table, lambda view: view["chat"][-1]["text"] == "Good luck")

    button(page, "Mute this chat").click()
    expect(page.locator("#chat-log")).not_to_contain_text("Hi")
    page.locator('[data-tab="team"]').click()
    expect(page.locator("#chat-text")).to_have_value("a secret")
    players["pearl"].do(table, "chat", channel="table", text="Still there?")
    players["bronze"].do(table, "chat", channel="team", text="Ignore them")
    reads(page, "#chat-log", "Ignore them")
    expect(unread).to_be_hidden()


def test_a_partial_suggestion_for_a_finished_seats_roll_is_adopted_finished_and_confirmed(four, visit):
    table, players = four("64", start="-/18x8/1x8/7x8 SPBG")
    ada, bo = visit(table, players["silver"]), visit(table, players["bronze"], settings={"confirm": True})
    reads(bo, "#headline", "Your turn: play Ada's 6-4")
    click_play(ada, "18/12")
    button(bo, "Adopt").click()
    shows(bo, "-/12,18x7/1x8/7x8 SPBG")

    ada.reload()
    click_play(ada, "12/8")
    reads(bo, "#hint", "Ada suggests 18/12 12/8")
    button(bo, "Undo").click()
    click_play(bo, "18/14 18/12")
    button(bo, "Adopt").click()
    shows(bo, "-/8,18x7/1x8/7x8 SPBG")
    assert players["silver"].view(table)["turn"] == 1
    button(bo, "Confirm").click()
    at_turn(ada, 2)


def test_a_bot_partner_gives_hints_and_waits_for_a_suggestion(site, visit):
    site.dice.script("64", "21", "53", "21", "21", "21", "43")
    ada = site.guest()
    table = ada.open("team-gammon", "me bot:1 bot:1 bot:1", start=OPENING)
    page = visit(table, ada)
    reads(page, "#heading", "Hints on")
    page.get_by_label("Bot waits for my suggestion").check()
    button(page, "Hint").click()
    expect(arrows(page, "suggestion")).to_have_count(2)
    button(page, "Adopt").click()

    reads(page, "#hint", "The bot waits")
    click_play(page, "18/13")
    button(page, "Let it play").click()
    at_turn(page, 5)
    assert "18/13" in ada.view(table)["turns"][2]["play"]

    toggle(page, "Confirm each turn")
    ada.play(table)
    at_turn(page, 7)
    play = first_play(ada.view(table))
    click_play(page, play)
    assert ada.view(table)["turn"] == 7
    button(page, "Let it play").click()
    assert ada.wait_for(table, lambda view: view["turn"] > 7)["turns"][6]["play"] == play
