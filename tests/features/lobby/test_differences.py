"""What a listener to the lobby is sent on a busy site."""

import json

from gammonhall.store.paging import PAGE
from tests.support.client import PATIENCE, TEAM_SEATS, Socket

SECONDS = 3
CLOCK = {"initial": 300, "increment": 3}


class Listener(Socket):
    def __init__(self, site, query=""):
        super().__init__(f"{site.url}/api/lobby/live{query}", {}, max_queue=None, compression=None)
        self.state, self.bytes = {}, 0
        self.next()

    def next(self):
        message = super().next()
        self.bytes += len(json.dumps(message, separators=(",", ":"), ensure_ascii=False).encode()) + 4
        self.state = patched(self.state if message["type"] == "patch" else {}, message)
        return self.state


def patched(before, patch):
    if not isinstance(patch, dict):
        return patch
    before = before if isinstance(before, dict) else {}
    merged = before | {key: patched(before.get(key), value) for key, value in patch.items()}
    return {key: value for key, value in merged.items() if value is not None}


def test_two_games_starting_a_second_cost_a_listener_under_2_kb_a_second(site, monkeypatch):
    """The dearest way to start one: listed as open, with each of its three joins seen apart, in a full lobby."""
    monkeypatch.setattr("gammonhall.features.lobby.service.REFRESH", 10 * PATIENCE)
    people = [site.guest(f"Player {number:04}") for number in range(4)]
    tables = []

    def step():
        """Half a second: a table opens, two others get a player, and the oldest starts."""
        tables.append(people[0].open("team-gammon", "me open open open", public=True, rated=True, clock=CLOCK)["id"])
        for table, player, seat in zip(tables[-2::-1], people[1:], TEAM_SEATS[1:], strict=False):
            player.do(table, "join", seat=seat)

    async def refresh():
        site.services.lobby.hurry()

    while len(tables) < PAGE + 4:
        step()
    with Listener(site, "?differences=true") as page, Listener(site) as program:
        page.bytes = program.bytes = 0
        for _ in range(2 * SECONDS):
            step()
            site.run(refresh())
            started = tables[-4]
            page.until(lambda state, started=started: started in state["playing"]["items"])
        whole = program.until(lambda state: state["playing"]["items"][0]["id"] == started)
        print(f"differences: {page.bytes / SECONDS:.0f} B/s; whole lobby: {program.bytes / SECONDS:.0f} B/s")
        assert page.bytes / SECONDS < 2000
        assert {message["type"] for message in program.received} == {"lobby"}
        for kind in ("open", "playing"):
            assert set(page.state[kind]["items"]) == {row["id"] for row in whole[kind]["items"]}
        with Listener(site, "?differences=true") as newcomer:
            assert newcomer.state == page.state | {"type": "lobby"}
