"""A complete Gammonhall bot. It knows no rule, as the server sends it the legal steps. Yours needs a better `choose`.

    pip install websockets
    GAMMONHALL_TOKEN=... python bot.py https://example.org/t/TABLE

The token is the personal token from the account's page. The bot takes its reserved seat, or a free one, and plays.
"""

import json
import os
import random
import sys
import uuid

from websockets.sync.client import connect


def choose(graph):
    """A whole play, such as "24/18 13/9": random steps, until a node has none left."""
    node, steps = graph["nodes"][0], []
    while node["steps"]:
        source, target, _die, following = random.choice(node["steps"])
        steps.append(f"{source}/{target}")
        node = graph["nodes"][following]
    return " ".join(steps)


def play(socket):
    """Answer the table's messages until there is a result, and return it."""

    def send(command, **body):
        socket.send(json.dumps({"type": command, "command_id": uuid.uuid4().hex, **body}))

    view = {}
    while not view.get("result"):
        message = json.loads(socket.recv())
        if message["type"] == "problem":
            print(message["detail"], file=sys.stderr)
        view |= message  # A snapshot has every key of the view, and an update those that changed.
        if not view["you"]["seats"]:
            kept = {seat: (at["reserved"] or {}).get("id") for seat, at in view["seats"].items() if not at["name"]}
            free = [seat for holder in (view["you"]["id"], None) for seat in kept if kept[seat] == holder]
            if not free or message["type"] == "problem":
                sys.exit("There is no seat for this bot.")
            if message["type"] == "snapshot":
                send("join", seat=free[0])
        elif view["you"]["moving"] and message.get("steps"):
            send("play", turn=view["turn"], play=choose(message["steps"]))
    return view["result"]


site, _, table = sys.argv[1].rpartition("/t/")
address = f"{site.replace('http', 'ws', 1)}/api/tables/{table}/live?steps=true"
with connect(address, additional_headers={"Authorization": f"Bearer {os.environ['GAMMONHALL_TOKEN']}"}) as socket:
    print(json.dumps(play(socket)))
