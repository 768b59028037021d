"""The hall's people, and what they have done before a test looks at a page."""

from playwright.sync_api import expect

from tests.browser.table.seating import button
from tests.support.client import Client, Socket, succeeded

PASSWORD = "a long enough password"
MARKUP = "<img src=x onerror=alert(1)>"


def sign_up(site, name):
    made = succeeded(site.stranger.post("/api/accounts", name=name, password=PASSWORD))
    return Client(site.url, site.http, made["token"], made["id"], made["name"])


def operator(site):
    player = sign_up(site, "Keeper")
    accounts = site.services.accounts
    site.run(accounts.set_operator(site.run(accounts.named(player.name)), True))
    return player


def lobby_socket(player):
    """Keeps the player online, and their seek alive."""
    socket = Socket(f"{player.url}/api/lobby/live", player.headers, max_queue=None)
    socket.next()
    return socket


def seek(player, **terms):
    answer = player.post("/api/seek", **terms)
    assert answer.status_code == 204, answer.text


def beats(winner, loser, **options):
    """A rated game of Tourne-Case."""
    table = winner.open("tourne-case", "me open", rated=True, **options)["id"]
    loser.do(table, "join", seat="black")
    loser.do(table, "resign")
    return table


def reported(reporter, author, text, reason=None):
    """A game at which the author wrote this, and the reporter reported it."""
    table = reporter.open("tourne-case", "me open")["id"]
    author.do(table, "join", seat="black")
    message = author.do(table, "chat", channel="table", text=text)["chat"][-1]["id"]
    assert reporter.post(f"/api/tables/{table}/report", message=message, reason=reason).status_code == 204
    return table


def tile(page, clock):
    return page.locator(".tile").filter(has=page.get_by_text(clock, exact=True))


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def submit(within, action, **fields):
    """Fills in fields by their labels, written with _ for a space, and presses the button."""
    for label, value in fields.items():
        within.get_by_label(label.replace("_", " "), exact=True).fill(value)
    button(within, action).click()


def confirm(page, action, **fields):
    submit(page.locator("dialog[open]"), action, **fields)


def is_called(page, name):
    expect(page.locator("#account-menu summary")).to_have_text(name)
