"""Every route, tried as a stranger, a guest, an opponent, a banned player and the operator.

A route that is added without a line here fails the test, so that somebody decides who may use it.
"""

import re

import pytest

from tests.support.client import PASSWORD, succeeded

# A letter for each of them in turn: `.` let in (whatever the game then says), `i` 401, `x` 403.
EVERYBODY, PLAYERS, EVEN_BANNED, SEATED, ACCOUNTS = ".....", "i..x.", "i....", "ix.xx", "ix.x."
NOT_THEIR_SEAT, OPERATOR = "ixxxx", "ixxx."
BOT_ACCOUNTS = "ix.x."
"""The opponent and the operator have marked their accounts by then."""
ORGANISER = "ix.x."
"""The opponent is the organiser."""

KEYS = {"p256dh": "B" * 87, "auth": "a" * 22}
CONFIRMED = {"password": PASSWORD}
ROUTES = {
    "POST /api/guests": (EVERYBODY, {"name": "New"}),
    "POST /api/me/claim": (EVERYBODY, {"code": "none"}),
    "POST /api/sessions": (EVERYBODY, {"name": "Opponent", **CONFIRMED}),
    "POST /api/recovery": ("xxxxx", {"name": "Opponent", "code": "none", **CONFIRMED}),
    "POST /api/accounts": ("...x.", {"name": "Opponent", **CONFIRMED}),
    "PATCH /api/me": ("i.xxx", {"name": "Renamed"}),
    "GET /api/me/tables": (EVEN_BANNED, None),
    "GET /api/me/data": (EVEN_BANNED, None),
    "GET /api/me/blocks": (EVEN_BANNED, None),
    "POST /api/me/link": (PLAYERS, {}),
    "POST /api/me/recovery-codes": (ACCOUNTS, CONFIRMED),
    "POST /api/me/token": (ACCOUNTS, CONFIRMED),
    "POST /api/me/bot": (ACCOUNTS, CONFIRMED),
    "POST /api/me/password": (NOT_THEIR_SEAT, {"password": "wrong", "new_password": PASSWORD}),
    "DELETE /api/me/blocks/{player_id}": (PLAYERS, None),
    "PUT /api/me/blocks/{player_id}": (PLAYERS, None),
    "POST /api/push/subscribe": (PLAYERS, {"endpoint": "none", "keys": KEYS}),
    "POST /api/push/unsubscribe": (EVEN_BANNED, {"endpoint": "none"}),
    "POST /api/ladder": (BOT_ACCOUNTS, {}),
    "POST /api/seek": (PLAYERS, {"variant": "team-gammon"}),
    "POST /api/seek/bots": (PLAYERS, {}),
    "DELETE /api/seek/invitations/{player_id}": (PLAYERS, None),
    "DELETE /api/seek": (PLAYERS, None),
    "POST /api/tables": (PLAYERS, {"variant": "tourne-case", "seats": {"white": "me", "black": "open"}}),
    "POST /api/tables/{table_id}/join": (PLAYERS, {"seat": "gold"}),
    "POST /api/tables/{table_id}/chat": (SEATED, {"channel": "team", "text": "hi"}),
    "POST /api/tables/{table_id}/report": (PLAYERS, {"message": "table-1"}),
    "POST /api/tables/{table_id}/assign": (NOT_THEIR_SEAT, {"seat": "gold", "to": "open"}),
    "POST /api/tables/{table_id}/play": (NOT_THEIR_SEAT, {"turn": 1, "play": "24/14"}),
    "POST /api/tables/{table_id}/suggest": (NOT_THEIR_SEAT, {"turn": 1, "play": "24/14"}),
    "POST /api/tables/{table_id}/hint": (NOT_THEIR_SEAT, {"turn": 1}),
    "POST /api/tables/{table_id}/tutor": (SEATED, {"turn": 1, "play": "24/14"}),
    "POST /api/tables/{table_id}/cover": (NOT_THEIR_SEAT, {"seat": "silver", "by": "me"}),
    "POST /api/tables/{table_id}/name": (NOT_THEIR_SEAT, {"seat": "silver", "name": "New"}),
    **{
        f"POST /api/tables/{{table_id}}/{call}": (NOT_THEIR_SEAT, {"turn": 1})
        for call in ("roll", "double", "take", "drop")
    },
    "POST /api/tables/{table_id}/accept": (SEATED, {}),
    "POST /api/tables/{table_id}/autoplay": (SEATED, {"on": False}),
    "POST /api/tables/{table_id}/pace": (SEATED, {"pace": "fast"}),
    "POST /api/tables/{table_id}/wait": (SEATED, {"on": False}),
    "POST /api/tables/{table_id}/pause": (SEATED, {"on": False}),
    "POST /api/tables/{table_id}/decline": (SEATED, {"what": "takeback"}),
    **{
        f"POST /api/tables/{{table_id}}/{command}": (SEATED, {})
        for command in ("leave", "resign", "takeback", "abandon", "abort", "playout", "rematch")
    },
    "POST /api/tournaments": (
        PLAYERS,
        {"name": "Night", "variant": "tourne-case", "format": "swiss", "bot_accounts": True},
    ),
    "GET /api/me/tournaments": (EVEN_BANNED, None),
    "POST /api/tournaments/{tournament_id}/join": (PLAYERS, {}),
    "POST /api/tournaments/{tournament_id}/leave": (PLAYERS, {}),
    "POST /api/tournaments/{tournament_id}/claim": (PLAYERS, {"code": "none"}),
    "PATCH /api/tournaments/{tournament_id}": (ORGANISER, {}),
    **{
        f"POST /api/tournaments/{{tournament_id}}/{action}": (ORGANISER, body)
        for action, body in {
            "start": {},
            "add": {"names": ["Grandpa"]},
            "remove": {"player": "none"},
            "link": {"player": None},
            "result": {"round": 1, "table": 1, "winner": "white"},
            "real-board": {"round": 1, "table": 1},
            "finish": {},
        }.items()
    },
    "POST /api/tournaments/{tournament_id}/again": (ORGANISER, {}),
    "POST /api/tournaments/{tournament_id}/regulars": (ORGANISER, {"players": ["none"]}),
    "POST /api/clubs": (PLAYERS, {"name": "Club"}),
    "GET /api/me/clubs": (EVEN_BANNED, None),
    "POST /api/clubs/{club_id}/join": (PLAYERS, {}),
    "POST /api/clubs/{club_id}/leave": (PLAYERS, {}),
    "POST /api/clubs/{club_id}/remove": (ORGANISER, {"player": "none"}),
    "POST /api/clubs/{club_id}/organiser": (ORGANISER, {"player": "none"}),
    "POST /api/clubs/{club_id}/events": (ORGANISER, {"name": "Night", "variant": "tourne-case", "format": "swiss"}),
    "POST /api/clubs/{club_id}/seasons": (ORGANISER, {"best": 5}),
    "PUT /api/clubs/{club_id}/seasons/{number}": (ORGANISER, {"best": 5}),
    "PATCH /api/clubs/{club_id}": (ORGANISER, {"name": "Renamed"}),
    "DELETE /api/clubs/{club_id}": (ORGANISER, None),
    "POST /api/practice/{puzzle_id}": (PLAYERS, {"answer": None}),
    "DELETE /api/practice/{puzzle_id}": (PLAYERS, None),
    "POST /api/operator/first": (PLAYERS, {"code": "none"}),
    "GET /api/operator/games": (OPERATOR, None),
    "POST /api/operator/backup": (OPERATOR, CONFIRMED),
    "GET /api/operator/reports": (OPERATOR, None),
    "GET /api/operator/sanctions": (OPERATOR, None),
    "DELETE /api/operator/reports/{report_id}": (OPERATOR, None),
    "POST /api/operator/players/{player_id}/mute": (OPERATOR, {"hours": 1}),
    "POST /api/operator/players/{player_id}/ban": (OPERATOR, {"on": False}),
    "POST /api/operator/tables/{table_id}/close": (OPERATOR, {}),
}
OPEN_TO_ALL = (
    r"GET /(healthz|readyz|metrics)"
    r"|GET /api/(me|me/signed-out|push|players|dice.*|lobby/.*|leaderboards/.*|players/.*|rules.*)"
    r"|GET /api/tables/\{table_id\}(/record|/invitation|/ratings)?"
    r"|GET /api/(tournaments|clubs).*"
    r"|\w+ /api/(reviews|analysis|puzzles).*|GET /api/practice"
)


def verdict(response):
    assert response.status_code < 500, response.text
    return {401: "i", 403: "x"}.get(response.status_code, ".")


@pytest.mark.parametrize("last", ["POST /api/me/sign-out", "POST /api/me/delete"])
def test_every_route_lets_in_exactly_those_it_should(site, last):
    table, people = site.four(start="24x8/18x8/1x8/7x8 SPBG", hints=True)
    opponent = people["pearl"].sign_up("Opponent")
    banned, operator = site.stranger.sign_up("Banned"), site.stranger.sign_up("Operator")
    site.run(site.services.accounts.set_operator(site.run(site.core.players.find(operator.id)), True))
    succeeded(operator.post(f"/api/operator/players/{banned.id}/ban", on=True))
    callers = (site.stranger, site.guest("Guest"), opponent, banned, operator)
    places = {"table_id": table, "player_id": people["silver"].id, "variant_name": "team-gammon"}
    places["tournament_id"] = opponent.post("/api/tournaments", **ROUTES["POST /api/tournaments"][1]).json()["id"]
    places |= {"club_id": opponent.post("/api/clubs", name="Club").json()["id"], "number": "1"}

    paths = site.stranger.get("/openapi.json").json()["paths"]
    every = {f"{method.upper()} {path}" for path, methods in paths.items() for method in methods}
    listed = {route: (EVERYBODY, None) for route in sorted(every) if re.fullmatch(OPEN_TO_ALL, route)}
    listed |= ROUTES
    assert every - {"POST /api/me/sign-out", "POST /api/me/delete"} == set(listed)

    # These two end the callers' sessions, so each comes last in a run of its own.
    routes = {**(listed if last.endswith("delete") else {}), last: (EVEN_BANNED, CONFIRMED)}
    found = {}
    for route, (_, body) in routes.items():
        method, path = route.split()
        path = re.sub(r"\{(\w+)\}", lambda name: places.get(name[1], table), path)
        found[route] = "".join(verdict(caller.request(method, path, json=body)) for caller in callers)
    assert found == {route: expected for route, (expected, _) in routes.items()}
