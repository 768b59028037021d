"""The tutor looks at a play before it is made, against bots alone."""

from tests.features.tournaments.night import Night

START = "0,3,7/2,5,10 W"


def test_a_blunder_is_explained_and_a_good_play_passes_and_neither_is_played(site):
    ada = site.guest()
    site.dice.script("32")
    table = ada.open("tourne-case", "me bot:1", start=START)
    assert ada.do(table, "tutor", turn=1, play="7-10, 3-5")["blunder"] is None
    found = ada.do(table, "tutor", turn=1, play="in/2 3/6")
    assert (found["play"], found["blunder"]["best"], round(found["blunder"]["loss"], 2)) == (
        "0/2 3/6",
        "3/5 7/10",
        1.84,
    )
    assert len(found["blunder"]["why"]) == len(found["blunder"]["reasons"]) > 0
    refused = [ada.send(table, "tutor", turn=turn, play=play) for turn, play in ((1, "0/9"), (2, "3/5 7/10"))]
    assert [answer.status_code for answer in refused] == [422, 409]
    assert ada.view(table)["turns"] == []


def test_a_hopeless_take_is_a_blunder_and_only_the_player_who_decides_may_ask(site):
    ada, bo = site.guest(), site.guest("Bo")
    site.dice.script("21")
    table = ada.open("team-gammon", "me open bot:5 bot:5", start="6x4/6x4/22x2/22x2 SPBG", cube=True)
    bo.do(table, "join", seat="bronze")
    ada.play(table)
    bo.wait_for(table, lambda view: view["cube"]["decision"] == "take")
    assert [bo.do(table, "tutor", turn=2, play=choice)["blunder"] is None for choice in ("take", "drop")] == [
        False,
        True,
    ]
    assert ada.send(table, "tutor", turn=2, play="take").status_code == 403
    assert bo.send(table, "tutor", turn=2, play="roll").status_code == 409


def test_there_is_no_tutor_against_people_or_in_a_tournament(site):
    ada, bo = site.guest(), site.guest("Bo")
    site.dice.opening(5, 0)
    asking = [
        (ada, bo.do(ada.open("tourne-case", "me open", **{option: True}), "join", seat="black"))
        for option in ("hints", "rated")
    ]
    night = Night(site, 3, format="mixer", rounds=1, bot_level=1)
    night.do("start")
    (game,) = [game for game in night.tables() if None in game["seats"].values()]
    asking.append((night.people[next(filter(None, game["seats"].values()))], game["id"]))
    for player, table in asking:
        answer = player.send(table, "tutor", turn=player.view(table)["turn"], play="0/1")
        assert (answer.status_code, "only against bots" in answer.text) == (422, True)
