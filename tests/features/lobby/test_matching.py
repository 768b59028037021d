from hypothesis import given
from hypothesis import strategies as st

from gammonhall.features.lobby.matching import OTHERS_ANSWER_WITHIN, parties, tables
from gammonhall.features.lobby.queries import Seek

TEAMS = {"top": ("silver", "bronze"), "bottom": ("pearl", "gold")}


def seek(name, strength=25.0, partner=None, bots=None):
    return Seek(name, "terms", partner, name, "", strength, 0.0, bots)


def sides(*seeks, blocks=(), now=100.0):
    """Each table as its two teams, such as {"ab", "c-"} with - for a bot."""
    return [
        {
            "".join(sorted(seating[seat].player_id if seating[seat] else "-" for seat in seats))
            for seats in TEAMS.values()
        }
        for seating in tables(parties(seeks), TEAMS, blocks, now)
    ]


def test_teams_are_balanced_by_rating():
    assert sides(seek("a", 40), seek("b", 35), seek("c", 20), seek("d", 10)) == [{"ad", "bc"}]


def test_a_pair_stays_together_and_an_unanswered_invitation_waits():
    assert sides(seek("a", 40, "b"), seek("b", 35, "a"), seek("c", 20), seek("d", 10)) == [{"ab", "cd"}]
    assert sides(seek("a", partner="b"), seek("b"), seek("c"), seek("d")) == []


def test_the_nearest_in_strength_are_chosen_but_never_with_somebody_blocked():
    five = seek("a"), seek("z", 50), seek("b"), seek("c"), seek("d")
    assert "z" not in "".join(sides(*five)[0])
    assert not {"b", "c"} <= set("".join(sides(*five, blocks={("c", "b")})[0]))


def test_bots_fill_in_when_everybody_has_accepted_or_the_others_have_had_their_time():
    assert sides(seek("a", bots=100.0), seek("b", bots=100.0)) == [{"-a", "-b"}]
    assert sides(seek("a", bots=100.0), seek("b")) == []
    assert sides(seek("a", bots=100.0), seek("b"), now=100 + OTHERS_ANSWER_WITHIN) == [{"-a", "--"}]


@given(
    st.lists(st.tuples(st.floats(0, 50), st.sampled_from([None, *"abcdef"]), st.sampled_from([None, 1.0])), max_size=12)
)
def test_nobody_is_seated_twice_and_bots_come_only_to_those_who_accepted(choices):
    seeks = [seek(name, *choice) for name, choice in zip("abcdefghijkl", choices, strict=False)]
    found = ["".join(teams) for teams in sides(*seeks)]
    seated = "".join(found).replace("-", "")
    assert len(seated) == len(set(seated))
    for person in seeks:
        if any(person.player_id in table and "-" in table for table in found):
            assert person.bots_accepted or person.partner_id
