import io
import json
import zipfile

import pytest
from sqlalchemy import func, select, update

from gammonhall.features.coach import practice
from gammonhall.store.schema import coach
from gammonhall.store.schema.reviews import reviews
from gammonhall.table.limits import DAY
from tests.analysis.games import analysed
from tests.features.coach.games import BEST, BLUNDER, OPENING, blundered
from tests.support.client import PASSWORD, succeeded


def due(player):
    return succeeded(player.get("/api/practice"))


def answer(player, card, play):
    return succeeded(player.post(f"/api/practice/{card}", answer=play))


def test_a_mistake_comes_back_tomorrow_while_it_is_missed_and_ever_later_once_it_is_solved(site):
    ada = site.guest()
    table = blundered(site, ada)
    card = due(ada)["puzzle"]
    assert (card["position"], card["dice"], card["made"], card["table"]) == (OPENING, [5, 1], BLUNDER, table)
    assert "best" not in card
    wrong = answer(ada, card["id"], BLUNDER)
    assert (wrong["solved"], wrong["mark"], wrong["best"], wrong["back_in_days"]) == (False, "blunder", BEST, 1)
    assert answer(ada, card["id"], "0/6")["back_in_days"] == 1
    waits = [1]
    for _ in range(4):
        site.time.advance((waits[-1] - 0.5) * DAY)
        assert (due(ada)["due"], due(ada)["cards"]) == (0, 1)
        site.time.advance(0.5 * DAY)
        assert due(ada)["puzzle"]["id"] == card["id"]
        waits.append(answer(ada, card["id"], BEST)["back_in_days"])
    assert waits[1] < waits[2] < waits[3] < waits[4]
    again = blundered(site, ada)
    assert (due(ada)["cards"], due(ada)["puzzle"]["table"]) == (1, again)


def test_a_card_is_its_players_alone_and_a_bad_answer_costs_nothing(site):
    ada, bo = site.guest("Ada"), site.guest("Bo")
    blundered(site, ada)
    card = due(ada)["puzzle"]["id"]
    assert due(bo) == due(site.stranger) == {"cards": 0, "due": 0, "next_in": None, "puzzle": None}
    assert bo.post(f"/api/practice/{card}", answer=BEST).status_code == 404
    assert bo.get(f"/api/puzzles/tourne-case/{card}").status_code == 404
    bo.request("DELETE", f"/api/practice/{card}")
    assert ada.post(f"/api/practice/{card}", answer="0/9").status_code == 422
    assert due(ada)["due"] == 1


def test_a_card_that_was_put_aside_stays_away_when_the_review_is_renewed(site):
    ada = site.guest()
    table = blundered(site, ada)
    succeeded(ada.request("DELETE", f"/api/practice/{due(ada)['puzzle']['id']}"))
    site.run(site.core.database.write(lambda connection: connection.execute(update(reviews).values(engine="old"))))
    analysed(ada, table)
    assert due(ada)["cards"] == 0
    assert ada.get(f"/api/players/{ada.id}/form/tourne-case").json()["games"] == 1


def test_a_friends_mistake_on_a_shared_device_is_not_the_players(site):
    ada = site.guest()
    site.dice.opening(5, 2)
    site.dice.script("51")
    table = ada.open("tourne-case", "me me")["id"]
    ada.do(table, "name", seat="white", name="Bo")
    ada.play(table, BLUNDER)
    ada.do(table, "resign", seat="white")
    analysed(ada, table)
    assert due(ada)["cards"] == 0


@pytest.mark.slow
def test_a_mistake_with_the_cube_is_practised_too(site):
    ada, bo = site.guest("Ada"), site.guest("Bo")
    site.dice.script("21")
    table = ada.open("team-gammon", "me me open open", cube=True, start="6x4/-/24/- SPBG")["id"]
    bo.do(table, "join", seat="pearl")
    site.guest("Cy").do(table, "join", seat="gold")
    ada.play(table)
    bo.do(table, "double", turn=2)
    ada.do(table, "take", turn=2)
    assert ada.view(table)["result"] or bo.play(table)["result"]
    analysed(ada, table)
    card = due(ada)["puzzle"]
    assert (card["decision"], card["dice"], card["cube"]["value"], card["made"]) == ("take", None, 1, "take")
    assert ada.post(f"/api/practice/{card['id']}", answer="double").status_code == 422
    wrong = answer(ada, card["id"], "take")
    assert (wrong["solved"], wrong["best"], len(wrong["why"]) > 0) == (False, "drop", True)
    assert answer(ada, card["id"], "drop")["solved"]


def test_beyond_the_limits_the_oldest_cards_give_way(site, monkeypatch):
    monkeypatch.setattr(practice, "MAX_NEW", 2)
    monkeypatch.setattr(practice, "MAX_CARDS", 4)
    ada, cards = site.guest(), coach.cards

    def kept_after(connection, *numbers):
        connection.execute(update(cards).values(memory="{}"))
        practice.add(connection, ada.id, [practice.NewCard(str(n), "table", 1, "pass", n, "{}") for n in numbers])
        return "".join(sorted(connection.scalars(select(cards.c.id))))

    kept = [site.run(site.core.database.write(kept_after, *new)) for new in ((1, 2, 3), (4, 5), (6,))]
    assert kept == ["23", "2345", "3456"]


def test_form_adds_up_the_games_that_the_reader_may_see(site):
    ada = site.guest()
    table = blundered(site, ada, public=True)
    blundered(site, ada, play=BEST)
    turn = analysed(ada, table)["review"]["turns"][0]
    own, seen = (reader.get(f"/api/players/{ada.id}/form/tourne-case").json() for reader in (ada, site.stranger))
    assert (own["games"], own["decisions"], own["error_rate"]) == (2, 2, pytest.approx(turn["loss"] / 2))
    assert [(each["kind"], each["count"], each["loss"]) for each in own["kinds"]] == [(turn["kind"], 1, turn["loss"])]
    assert (seen["games"], seen["error_rate"]) == (1, turn["loss"])


def test_a_guest_keeps_it_all_as_an_account_can_download_it_and_it_goes_with_them(site):
    guest = site.guest()
    blundered(site, guest)
    puzzle = guest.get("/api/puzzles/tourne-case").json()["puzzle"]["id"]
    guest.post(f"/api/puzzles/tourne-case/{puzzle}", answer=None)
    ada = guest.sign_up("Ada")
    assert (due(ada)["due"], ada.get("/api/puzzles/tourne-case").json()["you"]["tried"]) == (1, 1)
    held = json.loads(zipfile.ZipFile(io.BytesIO(ada.get("/api/me/data").content)).read("coach.json"))
    assert [len(rows) for rows in held.values()] == [1, 1, 1, 1]
    assert held["practice"][0]["puzzle"]["position"] == OPENING
    succeeded(ada.post("/api/me/delete", password=PASSWORD))
    for table in (coach.performances, coach.cards, coach.solvers, coach.attempts):
        count = select(func.count()).select_from(table)
        assert site.run(site.core.database.read(lambda connection, count=count: connection.scalar(count))) == 0
