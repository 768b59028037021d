import copy

import pytest

from gammonhall.table import events
from gammonhall.table.values import Message, Player
from tests.faults import audit, harness

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def on_sqlite(tmp_path_factory):
    return harness.run(tmp_path_factory.mktemp("faults"), seed=1, kills=2, others=1)


def test_nothing_is_lost_on_sqlite(on_sqlite):
    assert on_sqlite.findings == []
    assert len(on_sqlite.faults) == 5
    assert on_sqlite.counts["commands sent again"]


def test_nothing_is_lost_by_two_servers_on_postgresql(own_postgres, tmp_path):
    outcome = harness.run(tmp_path, seed=1, kills=2, others=1, postgres=own_postgres)
    assert outcome.findings == []
    assert len(outcome.faults) == 7
    assert outcome.counts["commands raced"]


def test_the_audit_finds_each_kind_of_loss(on_sqlite):
    lines, players = max(on_sqlite.games.values(), key=lambda game: (len(game[1]), len(game[0])))
    at = next(index for index, line in enumerate(lines) if '"played"' in line.entry)

    def found(lines=lines, **changes):
        misled = copy.copy(players[-1])
        vars(misled).update(changes)
        return " ".join(audit.findings(lines, [*players[:-1], misled]))

    illegal = lines[at]._replace(entry=lines[at].entry.replace('"play":"', '"play":"12/11 12/11 12/11 '))
    assert found() == ""
    assert "in the log 0 times" in found(lines[:at] + lines[at + 1 :])
    assert "in the log 2 times" in found([*lines, lines[at]])
    assert "does not replay" in found([*lines[:at], illegal, *lines[at + 1 :]])
    assert "never acknowledged" in found(acknowledged={})
    assert "rolls that changed" in found(rolls_seen={(1, 6, 6), (1, 5, 5)})
    assert "turns differ" in found(plays_seen=set())
    assert "disagree about ['result']" in found(view={**players[-1].view, "result": None})
    assert "board is not the log's" in found(view={**players[-1].view, "position": "elsewhere"})


def test_the_audit_wants_each_line_of_chat_from_before_the_end_once(on_sqlite):
    lines, players = max(on_sqlite.games.values(), key=lambda game: len(game[1]))
    reader = players[0]

    def found(place, heard, readers=None):
        said = events.Said(Message(Player(reader.id, "Ada"), None, "gg", 0.0, readers))
        log = [*lines[:place], lines[0]._replace(entry=events.encode(events.Entry(1, 0.0, (said,)))), *lines[place:]]
        told = copy.copy(reader)
        told.view = {**reader.view, "chat": reader.view["chat"] + [{"text": "gg"}] * heard}
        return [finding for finding in audit.findings(log, [told]) if "chat has" in finding or "chat lacks" in finding]

    before, after = 1, len(lines)
    assert found(before, heard=1) == found(after, heard=1) == found(after, heard=0) == []
    assert found(before, heard=0) == ["a player's chat lacks ['gg']"]
    too_many = ["a player's chat has too many of ['gg']"]
    assert found(before, heard=2) == found(before, heard=1, readers=("another",)) == too_many
