"""The list of moves, settings, sounds, the keyboard and touch."""

from playwright.sync_api import expect

from tests.browser.driving import centre, key_play, place, tab_to
from tests.browser.table.seating import OPENING, arrows, at_turn, button, click_play, reads, shows, toggle
from tests.support.client import eventually

COUNT_SOUNDS = """() => {
    window.sounds = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { sounds++; start.call(this, when); };
}"""
CHANGES_IN_A_SECOND = """async () => {
    let changes = 0;
    const everything = { subtree: true, attributes: true, childList: true, characterData: true };
    new MutationObserver((records) => changes += records.length).observe(document, everything);
    await new Promise((done) => setTimeout(done, 1000));
    return changes;
}"""


def play_a_round(table, players):
    for seat, play in {"silver": "24/14", "pearl": "1/4", "bronze": "18/14", "gold": "7/10"}.items():
        view = players[seat].play(table, play)
    return view["position"]


def test_stepping_back_while_the_game_goes_on_and_replaying_the_last_plays(four, visit):
    table, players = four("64", "21", "31", "21", "65", "21")
    now = play_a_round(table, players)
    page = visit(table, players["silver"])
    at_turn(page, 5)
    eventually(lambda: page.evaluate(CHANGES_IN_A_SECOND) == 0, "a table at rest to leave its page alone")
    button(page, "See the plays since yours again").click()
    for roll in ("Cy rolled 2-1", "Bo rolled 3-1", "Di rolled 2-1"):
        reads(page, "#announcements", roll)
    shows(page, now)

    click_play(page, "24/18")
    page.locator("#move-list button").first.click()
    shows(page, "14,24x7/18x8/1x8/7x8 PBGS")
    reads(page, "#hint", "It is your turn")
    button(page, "Back to the game").click()
    click_play(page, "24/19")

    at_turn(page, 6)
    button(page, "To the start").click()
    players["pearl"].play(table)
    expect(page.locator("#move-list li")).to_have_count(6)
    shows(page, OPENING)
    button(page, "One turn on").click()
    expect(arrows(page, "last")).to_have_count(2)
    button(page, "To the present").click()
    at_turn(page, 7)


def test_the_turn_comes_with_a_sound_and_in_the_title_and_settings_are_remembered(four, visit):
    table, players = four("21", "21", "21", "21", "21", "21", start="24x8/18x8/1/7x8 SPBG")
    page = visit(table, players["pearl"])
    page.evaluate(COUNT_SOUNDS)
    page.locator("#status").click()
    expect(page).to_have_title("Team Gammon · Gammonhall")
    players["silver"].play(table, "24/21")
    expect(page).to_have_title("● Your turn · Team Gammon · Gammonhall")
    eventually(lambda: page.evaluate("sounds"), "a sound")

    toggle(page, "Sounds", "Mirror the board")
    page.reload()
    at_turn(page, 2)
    assert centre(place(page, "24"))[0] < centre(place(page, "13"))[0]
    page.evaluate(COUNT_SOUNDS)
    toggle(page, "Play forced moves automatically")
    at_turn(page, 3)
    shows(page, "21,24x7/18x8/4/7x8 BGSP")
    assert page.evaluate("sounds") == 0


def test_a_game_is_played_by_keyboard_alone_and_heard(site, visit):
    site.dice.script("41", "21", "65")
    ada = site.guest()
    page = visit(ada.open("team-gammon", "me me me me", start="3,8/-/4,20/- SPBG"), ada, settings={"confirm": True})
    reads(page, "#announcements", "Silver's turn: Ada rolled 4-1")
    key_play(page, "8/4")
    page.keyboard.press("u")
    key_play(page, "8/4 3/2")
    page.keyboard.press("c")
    at_turn(page, 2)
    reads(page, "#announcements", "pin")
    page.keyboard.press("p")
    reads(page, "#announcements", "pinned")

    page.keyboard.press("/")
    page.keyboard.type("4/7\n")
    reads(page, "#toast", "G9")
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type("20-23\n")
    at_turn(page, 3)
    page.keyboard.type("4/off, 2/off\n")
    reads(page, "#announcements", "Ada and Ada (2) win")
    tab_to(page, button(page, "Rematch"))
    with page.expect_navigation():
        page.keyboard.press("Enter")
