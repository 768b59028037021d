"""What the lobby's sockets are sent: all of it at each change, or only what differs."""

from typing import Any

from gammonhall.play.feeds import Feed
from gammonhall.table.view import Json

_TERMS = ("variant", "time_control", "rated", "hints", "set_up", "with_cube", "doubles")


class LobbyFeed(Feed):
    def __init__(self, viewer: str | None, *, differences: bool) -> None:
        super().__init__(viewer)
        self.differences = differences
        self._latest: Json | None = None
        self._sent: Json | None = None

    def offer(self, lobby: Json) -> None:
        if lobby != self._latest:
            self._latest = lobby
            self.wake()

    def news(self) -> Json | None:
        sent, latest = self._sent, self._latest
        self._sent = latest
        if latest is None or latest == sent:
            return None
        if sent and self.differences:
            return {"type": "patch", **merge_patch(sent, latest)}
        return {"type": "lobby", **latest}


def merge_patch(before: Json, after: Json) -> Json:
    """RFC 7396: null removes a key, an object is patched in turn, and anything else replaces."""
    patch: Json = dict.fromkeys(before.keys() - after.keys())
    for key, value in after.items():
        earlier = before.get(key)
        if value is not earlier and value != earlier:
            patch[key] = merge_patch(earlier, value) if isinstance(earlier, dict) and isinstance(value, dict) else value
    return patch


def patchable(lobby: Json) -> Json:
    """The part that everybody sees, with each list as an object, and no more of a table than a list shows."""
    pages = {
        kind: {**lobby[kind], "items": {row["id"]: _brief(row) for row in lobby[kind]["items"]}}
        for kind in ("open", "playing")
    }
    for kind in ("online", "bots"):
        players = {player["id"]: _truthy(player | {"id": None}) for player in lobby[kind]["items"]}
        pages[kind] = {**lobby[kind], "items": players}
    pools = {_key_of(pool): pool for pool in lobby["pools"]}
    return {**pages, "pools": pools}


def _brief(outline: Json) -> Json:
    seats = {name: _brief_seat(seat) for name, seat in outline["seats"].items()}
    terms = {key: outline.get(key) for key in _TERMS} | {"time_control": _truthy(outline["time_control"] or {})}
    if (series := outline.get("series")) and series["match_to"]:
        terms["series"] = {key: series[key] for key in ("game", "match_to", "score")}
    return _truthy(terms) | {"seats": seats, "changed": round(outline["changed"], 2)}


def _brief_seat(seat: Json) -> Json:
    player, reserved = seat["player"] or {}, seat.get("reserved")
    flags = _truthy({"bot": player.get("bot"), "deleted": player.get("deleted")})
    name = seat.get("name") or player.get("name")
    return _truthy(
        {"name": name, "bot": seat["bot"], "player": flags, "reserved": reserved and {"name": reserved["name"]}}
    )


def _key_of(pool: Json) -> str:
    flags = [flag for flag in ("rated", "cube", "doubles") if pool[flag]] + [f"to-{pool['match_to']}"] * bool(
        pool["match_to"]
    )
    return " ".join(map(str, [pool["variant"], *(pool["clock"] or {}).values(), *flags]))


def _truthy(values: dict[str, Any]) -> Json:
    return {key: value for key, value in values.items() if value}
