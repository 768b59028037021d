"""Two equal games, one with team traffic and one without: an opponent and a spectator receive the very same."""

import json
import re
from contextlib import ExitStack

from tests.support.client import first_play

TURNS = 5


def transcript(site, *, traffic):
    """All that Pearl, a named spectator and a stranger get, by socket, view, catch-up, record, page and lists."""
    table, people = site.four(clock={"initial": 600, "increment": 3}, public=True)
    outsiders = [people["pearl"], site.guest("Eve"), site.stranger]
    heard = []
    with ExitStack() as stack:
        sockets, top = [], {}
        for viewer in outsiders:
            sockets.append(stack.enter_context(viewer.socket(table, "?steps=true")))
            sockets[-1].drain()
        for seat in ("silver", "bronze"):
            top[seat] = stack.enter_context(people[seat].socket(table))
            top[seat].drain()
        for _ in range(TURNS):
            view = site.stranger.view(table)
            if traffic:
                team_traffic(table, people, top, view)
            heard += [look_around(viewer, table) for viewer in outsiders]
            site.time.advance(2)
            people["gold"].do(table, "chat", channel="table", text="hello")
            people[view["to_move"]].play(table)
        if traffic:
            assert people["silver"].view(table)["sketches"]
            assert any("suggested" in turn for turn in people["silver"].view(table)["turns"])
        people["gold"].do(table, "resign")
        people["pearl"].do(table, "resign")
        heard += [[socket.drain() for socket in sockets], *(look_around(viewer, table) for viewer in outsiders)]
    site.time.advance(-2 * TURNS)
    return without_random_ids(json.dumps(heard, indent=1), table)


def team_traffic(table, people, sockets, view):
    people["silver"].do(table, "chat", channel="team", text="secret plan")
    people["bronze"].do(table, "resign")
    people["silver"].do(table, "decline", what="resign")
    sockets["bronze"].send("sketch", marks=[["24", "18"]], turn=view["turn"], draft="24/18")
    sockets["bronze"].drain()
    if partner := {"silver": "bronze", "bronze": "silver"}.get(view["to_move"]):
        people[partner].do(table, "suggest", turn=view["turn"], play=first_play(view))


def look_around(viewer, table):
    with viewer.socket(table) as again:
        catch_up = again.next()
    paths = (f"/api/tables/{table}", f"/api/tables/{table}/record", f"/t/{table}", "/api/lobby/playing")
    return [catch_up, *(viewer.get(path).text for path in paths)]


def without_random_ids(text, table):
    numbers = {}
    return re.sub(
        r"\b[0-9a-f]{16,64}\b", lambda id: str(numbers.setdefault(id[0], len(numbers))), text.replace(table, "T")
    )


def test_team_traffic_leaves_no_trace_for_anybody_else(site):
    site.time.freeze()
    site.restart()
    site.dice.seed(5)
    quiet, busy = transcript(site, traffic=False), transcript(site, traffic=True)
    assert quiet.count('"update"') > 3 * TURNS
    assert busy.splitlines() == quiet.splitlines()
