from tests.features.news.line import line_of, next_of, unread
from tests.support.client import succeeded


def test_the_invited_are_asked_on_any_server_until_they_answer_and_the_table_learns_of_a_refusal(two_sites):
    ada, bo, cy = two_sites[0].guest(), two_sites[1].guest("Bo"), two_sites[1].guest("Cy")
    with line_of(ada) as adas, line_of(bo) as bos:
        table = ada.open("team-gammon", f"me player:{bo.id} player:{cy.id} open", clock={"days": 3})["id"]
        asked = next_of(bos, "invitation")
        assert (asked["table"], asked["seat"], asked["player"]["id"]) == (table, "bronze", ada.id)
        assert (asked["text"], asked["time_control"]["days"]) == (
            "Ada invites you to be their partner at Team Gammon.",
            3,
        )
        assert unread(cy) == unread(cy) == ["Ada challenges you to a game of Team Gammon."]

        bo.do(table, "join", seat="bronze")
        assert next_of(bos, "withdrawn")["id"] == asked["id"]
        cy.do(table, "decline")
        assert next_of(adas, "declined")["player"]["id"] == cy.id
    assert [unread(each) for each in (ada, bo, cy)] == [["Cy has declined to play Team Gammon."]] * 2 + [[]]


def test_an_invitation_goes_when_the_host_withdraws_it_or_closes_the_table(site):
    ada, bo, cy = site.guest(), site.guest("Bo"), site.guest("Cy")
    table = ada.open("tourne-case", f"me player:{bo.id}")
    assert unread(bo)
    ada.do(table, "assign", seat="black", to=f"player:{cy.id}")
    assert (unread(bo), len(unread(cy))) == ([], 1)
    ada.do(table, "abort")
    assert unread(ada) == unread(cy) == []


def test_a_deleted_players_name_stays_in_nobodys_news(site):
    ada, bo = site.guest(), site.guest("Bo")
    bo.do(ada.open("tourne-case", f"me player:{bo.id}"), "decline")
    bo.open("tourne-case", f"me player:{ada.id}")
    assert len(unread(ada)) == 2
    succeeded(bo.post("/api/me/delete"))
    assert unread(ada) == []
