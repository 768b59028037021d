"""How many tables one player or one address can have."""

import asyncio

import pytest

from gammonhall.errors import TooManyError
from gammonhall.runtime import rate_limits
from gammonhall.table.commands import Join, Rematch
from gammonhall.table.values import Player


@pytest.mark.parametrize(("rate", "for_another"), [("TABLES_BY_PLAYER", 201), ("TABLES_BY_ADDRESS", 429)])
def test_new_tables_are_counted_by_player_and_by_address(database, make_site, monkeypatch, rate, for_another):
    monkeypatch.setattr(rate_limits, rate, getattr(rate_limits, rate)._replace(most=2))
    site = make_site(database=database, no_rate_limits=False)
    ada, bo = site.guest(), site.guest("Bo")
    table = {"variant": "tourne-case", "seats": {"white": "me", "black": "open"}}
    assert [one.post("/api/tables", **table).status_code for one in (ada, ada, ada, bo)] == [201, 201, 429, for_another]


@pytest.fixture
def strict_site(database, make_site, monkeypatch):
    monkeypatch.setattr(rate_limits, "MAX_UNFINISHED_TABLES", 2)
    return make_site(database=database, no_rate_limits=False)


def test_joins_that_come_together_stop_at_the_limit_of_unfinished_tables(strict_site):
    ada, waiting = strict_site.guest(), [strict_site.guest("Bo").open("tourne-case", "me open") for _ in range(6)]
    join = strict_site.core.tables.command

    async def join_all():
        joins = (join(table["id"], Join(seat="black"), Player(ada.id, ada.name)) for table in waiting)
        return await asyncio.gather(*joins, return_exceptions=True)

    refused = [isinstance(outcome, TooManyError) for outcome in strict_site.run(join_all())]
    assert sum(refused) == 4
    assert [ada.view(table)["status"] == "waiting" for table in waiting] == refused


def test_a_rematch_counts_as_another_table(strict_site):
    ada = strict_site.guest()
    finished = ada.do(ada.open("tourne-case", "me me"), "resign", seat="white")
    waiting = [ada.open("tourne-case", "me open") for _ in range(2)]
    assert "2 unfinished tables" in ada.send(finished, "rematch").json()["detail"]
    ada.do(waiting[0], "abort")
    following = ada.do(finished, "rematch")["next"]
    assert following
    # At the limit again, but asking twice adds no table.
    assert ada.do(finished, "rematch")["next"] == following


def offered_rematch(ada, bo):
    table = ada.open("tourne-case", "me open")
    bo.do(table, "join", seat="black")
    ada.do(table, "resign")
    return ada.do(table, "rematch")


def test_a_rematch_needs_room_for_the_player_who_offered_it_earlier(strict_site):
    ada, bo = strict_site.guest("Ada"), strict_site.guest("Bo")
    offered = offered_rematch(ada, bo)
    waiting = [ada.open("tourne-case", "me open") for _ in range(2)]
    promised = bo.get("/api/me").json()["next_seed_hash"]
    refusal = bo.send(offered, "rematch")
    assert refusal.status_code == 429
    assert refusal.json()["detail"] == "Ada has 2 unfinished tables, the most that one player can have."
    ada.do(waiting[0], "abort")
    assert bo.do(offered, "rematch", seed_hash=promised)["next"]


def test_rematches_accepted_together_stop_at_the_limit_of_the_player_who_offered_them(strict_site):
    ada = strict_site.guest("Ada")
    offers = [(other, offered_rematch(ada, other)) for other in (strict_site.guest("Bo") for _ in range(5))]
    send = strict_site.core.tables.command

    async def accept_all():
        answers = (send(table["id"], Rematch(), Player(other.id, other.name)) for other, table in offers)
        return await asyncio.gather(*answers, return_exceptions=True)

    refused = [isinstance(outcome, TooManyError) for outcome in strict_site.run(accept_all())]
    assert sum(refused) == 3
    assert [not ada.view(table)["next"] for _, table in offers] == refused
