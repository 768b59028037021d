"""Seats reserved with `player:ID`."""

from gammonhall.features.moderation.queries import sanction
from gammonhall.play import tables


def invite(host, player_id):
    return host.post("/api/tables", variant="tourne-case", seats={"white": "me", "black": f"player:{player_id}"})


def test_only_the_invited_player_can_take_a_reserved_seat(site):
    ada, bo, cy = (site.guest(name) for name in ("Ada", "Bo", "Cy"))
    table = invite(ada, bo.id).json()
    assert cy.send(table, "join", seat="black").status_code == 403
    ada.do(table, "assign", seat="black", to=f"player:{cy.id}")
    assert bo.send(table, "join", seat="black").status_code == 403
    assert cy.do(table, "join", seat="black")["status"] == "playing"


def test_nobody_unknown_banned_or_blocking_is_invited_and_no_seed_is_used_up(site):
    ada, banned, blocker = (site.guest(name) for name in ("Ada", "Bo", "Cy"))
    site.run(site.core.database.write(sanction, banned.id, site.time(), banned=True))
    assert blocker.request("PUT", f"/api/me/blocks/{ada.id}").is_success
    table = ada.open("tourne-case", "me open")
    promised = ada.get("/api/me").json()["next_seed_hash"]
    for player_id, status in (("0" * 16, 404), (banned.id, 422), (ada.id, 422), (blocker.id, 403)):
        assert invite(ada, player_id).status_code == status
        assert ada.send(table, "assign", seat="black", to=f"player:{player_id}").status_code == status
    assert ada.get("/api/me").json()["next_seed_hash"] == promised


def test_invitations_are_limited(make_site, monkeypatch):
    monkeypatch.setattr(tables, "INVITATIONS", tables.INVITATIONS._replace(most=2))
    site = make_site(no_rate_limits=False)
    ada, bo = site.guest(), site.guest("Bo")
    assert [invite(ada, bo.id).status_code for _ in range(3)] == [201, 201, 429]
