"""What players are told of their tables while they are on another page."""

from tests.features.news.line import line_of, next_of, unread
from tests.support.client import eventually, first_play

START = "24x8/18x8/1x8/7x8 SPBG"


def row_where(line, wanted):
    return line.until(lambda message: message["type"] == "table" and wanted(message["row"]))["row"]


def following(player):
    line = line_of(player)
    line.send("follow")
    return line


def test_a_host_who_is_elsewhere_is_told_that_the_game_has_begun_until_it_is_over(site):
    ada, bo = site.guest(), site.guest("Bo")
    table = ada.open("tourne-case", "me open")
    bo.do(table, "join", seat="black")
    assert (unread(ada), unread(bo)) == (["Your game of Tourne-Case has begun."], [])
    bo.do(table, "resign")
    assert unread(ada) == []


def test_a_freed_seat_is_announced_unless_its_player_left_it(site):
    ada, bo, cy = site.guest(), site.guest("Bo"), site.guest("Cy")
    table = ada.open("team-gammon", "me open open open")
    for to in ("open", "bot:1"):
        bo.do(table, "join", seat="pearl")
        assert unread(bo) == []
        ada.do(table, "assign", seat="pearl", to=to)
        assert unread(bo) == ["The host has freed your seat at a table of Team Gammon."]
    for seat in ("gold", "bronze"):
        cy.do(table, "join", seat=seat)
    cy.do(table, "leave")
    assert unread(cy) == []


def test_whoever_had_closed_the_page_is_told_why_their_seat_was_freed(site):
    ada, bo = site.guest(), site.guest("Bo")
    table = ada.open("tourne-case", "me open", clock={"initial": 60, "increment": 0})
    with ada.socket(table) as page:
        page.next()
        eventually(lambda: site.core.cache.loaded(table["id"]).table.watchers)
    eventually(lambda: not bo.view(table)["presence"]["white"])
    site.time.advance(40)
    assert bo.do(table, "join", seat="black")["status"] == "waiting"
    assert unread(ada) == ["Your seat at a table of Tourne-Case was freed, because you were away when it filled."]


def test_a_closed_table_is_announced_to_all_but_whoever_closed_it(site):
    table, people = site.four()
    site.run(site.services.moderation.close_table(table))
    assert {text for each in people.values() for text in unread(each)} == {
        "The operator has closed your table of Team Gammon."
    }

    ada, bo = site.guest(), site.guest("Bo")
    table = ada.open("team-gammon", "me open open open")
    bo.do(table, "join", seat="gold")
    ada.do(table, "abort")
    assert (unread(ada), unread(bo)) == ([], ["Your table of Team Gammon was closed before the game began."])


def test_a_followed_table_tells_of_turns_suggestions_and_pauses_and_nothing_of_the_other_team(two_sites):
    table, people = two_sites[0].four(start=START, clock={"days": 3})
    silver, bronze, pearl, _ = people.values()
    with following(silver.at(two_sites[1].url)) as own, following(pearl.at(two_sites[1].url)) as other:
        assert row_where(own, bool)["moving"]
        assert row_where(other, bool)["to_move"] == "silver"
        two_sites[0].time.advance(5)
        bronze.do(table, "chat", channel="team", text="psst")
        bronze.do(table, "suggest", turn=1, play=first_play(bronze.view(table)))
        row_where(own, lambda row: row["asks"] == ["suggestion"])

        silver.do(table, "pause", on=True)
        assert row_where(other, bool)["asks"] == ["pause"]
        pearl.do(table, "pause", on=True)
        paused = row_where(own, lambda row: row["pause"] and row["pause"]["agreed"])
        assert (paused["moving"], paused["clock"]) == (False, None)
        assert silver.get("/api/me/tables").json() == [paused]

        pearl.do(table, "pause", on=False)
        silver.play(table)
        assert row_where(other, lambda row: row["moving"])["clock"] == 3 * 24 * 3600


def test_a_page_hears_of_a_seat_taken_on_another_device_and_of_leaving_it(site):
    ada, bo = site.guest(), site.guest("Bo")
    table = ada.open("team-gammon", "me open open open")
    with following(bo) as line:
        bo.do(table, "join", seat="gold")
        next_of(line, "seated")
        line.send("follow")
        assert next_of(line, "table")["row"]["seats"]["gold"]["name"] == "Bo"
        bo.do(table, "leave")
        assert next_of(line, "table") == {"type": "table", "table": table["id"], "row": None}


def test_a_players_own_profile_never_says_offline(site):
    ada = site.guest()
    assert [each.get(f"/api/players/{ada.id}").json()["online"] for each in (ada, site.stranger)] == [True, False]


def test_a_rated_match_is_announced_once_and_changes_ratings_once(site):
    ada, bo = site.guest(), site.guest("Bo")
    table = ada.open("tourne-case", "me open", match_to=3, rated=True)["id"]
    bo.do(table, "join", seat="black")
    assert unread(ada) == ["Your match of Tourne-Case has begun."]
    while not bo.do(table, "resign")["series"]["match_over"]:
        site.time.advance(1)
        assert ada.get("/api/me/tables").json()[0]["match_goes_on"]
        table = [player.do(table, "rematch") for player in (ada, bo)][-1]["next"]
        assert unread(ada) == []
    last, *earlier = ada.get(f"/api/players/{ada.id}/games").json()["items"]
    assert {game["id"] for game in last["earlier_games"]} == {game["id"] for game in earlier} != set()
    assert last["rating_change"] > 0
    assert {game["rating_change"] for game in earlier} == {None}


def test_a_row_names_the_cube_decision_that_waits(site):
    table, people = site.four(cube=True, start="24x8/18x8/1x8/7x8 SPBG")
    view = people["silver"].view(table)
    while not view["cube"]["decision"]:
        view = people[view["to_move"]].play(table)
    for decision in ("double", "take"):
        [row] = people[view["to_move"]].get("/api/me/tables").json()
        assert (row["moving"], row["decision"]) == (True, decision)
        view = people[view["to_move"]].do(table, decision, turn=view["turn"])
