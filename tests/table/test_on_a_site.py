"""Matches, the cube and playing out, on a real server."""

from gammonhall.rules.records.reader import read_record
from gammonhall.rules.records.verify import verify_record
from gammonhall.table.limits import NEXT_GAME_AFTER


def test_a_match_with_a_take_a_drop_and_a_crawford_game_goes_on_across_a_restart(site):
    site.dice.seed(None)
    table, people = site.four(match_to=4, cube=True)

    def act(*choices):
        for choice in choices:
            view = site.stranger.view(table)
            person = people[view["to_move"]]
            view = person.play(table) if choice == "play" else person.do(table, choice, turn=view["turn"])
        return view

    def follow():
        site.time.advance(NEXT_GAME_AFTER)
        return site.stranger.wait_for(table, lambda view: view["next"])["next"]

    first = act("play", "double", "take", "play", "double", "drop")
    assert (first["result"]["points"], first["result"]["reason"]) == (2, "drop")
    promised = people["gold"].get("/api/me").json()["next_seed_hash"]
    people["gold"].do(table, "rematch", agree=False, contribution="mine", seed_hash=promised)
    site.restart()
    table = follow()
    second = act("play", "double", "drop")
    assert [(seed["hash"], seed["contribution"]) for seed in second["seeds"]] == [(promised, "mine")]
    assert second["result"] == first["result"] | {"points": 1}
    assert verify_record(site.stranger.get(f"/api/tables/{table}/record").text).faults == ()
    table = follow()
    third = act("play", "play")
    assert (third["series"]["crawford"], third["cube"]["decision"]) == (True, None)
    assert [game["id"] for game in third["earlier_games"]] == [first["id"], second["id"]]


def test_nothing_that_anybody_gets_before_a_decision_depends_on_the_roll(site):
    def heard(roll):
        site.dice.script("21", roll)
        table, people = site.four(cube=True, start="24x8/18x8/1x8/7x8 SPBG")
        with people["pearl"].socket(table, "?steps=true") as socket:
            socket.drain().clear()
            people["silver"].play(table)
            socket.drain()
            people["pearl"].do(table, "double", turn=2)
            before = (
                str(socket.drain()).replace(people["pearl"].id, ""),
                site.stranger.get(f"/api/tables/{table}/record").text.split("\n\n")[1],
            )
            people["bronze"].do(table, "take", turn=2)
            assert socket.until(lambda message: message.get("steps"))["dice"] == list(map(int, roll))
        return before

    site.time.freeze()
    site.restart()
    assert heard("66") == heard("43")


def test_bots_offer_to_resign_a_lost_race_and_play_it_out_when_asked(site):
    ada = site.guest()
    table = ada.open("team-gammon", "me bot:1 bot:1 bot:1", start="1x4/1x4/8x8/9x8 PSGB")
    assert ada.wait_for(table, lambda view: view["you"]["moving"])["concession"] == {"team": "bottom", "points": 1}
    ada.do(table, "playout")
    assert ada.wait_for(table, lambda view: view["result"])["result"]["winner"] == "top"
    assert read_record(ada.get(f"/api/tables/{table['id']}/record").text).automatic(2)
