"""The one filter between a table and anybody who looks at it. Snapshots, updates and answers all come from here."""

from __future__ import annotations

from operator import attrgetter

from gammonhall.table.view import chat, private, public
from gammonhall.table.view.scene import Json, Scene

__all__ = ["Difference", "Follower", "Json", "Scene", "view"]

_SUGGESTION = attrgetter("suggestion")


def view(scene: Scene, viewer: str | None, now: float) -> Json:
    """All that the viewer, a player's id or None, may know, in the shape of `shapes.View`."""
    return Follower(viewer).follow(Difference(None, scene, now))


class Difference:
    """What lies between two scenes, worked out once for all who have seen the first."""

    __slots__ = ("before", "chat", "in_doubt", "now", "public", "scene", "suggested")

    def __init__(self, before: Scene | None, scene: Scene, now: float) -> None:
        self.before, self.scene, self.now = before, scene, now
        self.public = public.changes(before, scene, now)
        self.chat = chat.new_messages(before.table if before else None, scene.table)
        self.in_doubt = private.parts_in_doubt(before, scene)
        game, self.suggested = scene.table.game, False
        if game and "turns" in self.public:
            self.suggested = any(map(_SUGGESTION, game.turns[self.public.get("turns_from", 0) :]))


class Follower:
    """One viewer's running picture of a table: first the whole view, then only what has changed for them.

    What did not change for this viewer gives no message at all, so there is no gap or empty update to learn from.
    """

    __slots__ = ("_own", "_viewer", "seen")

    def __init__(self, player: str | None) -> None:
        self.seen: Scene | None = None
        self._viewer = private.Viewer(player, (), (), frozenset())
        self._own: Json = {}

    def follow(self, difference: Difference) -> Json:
        """The keys of the view that change. The difference must be from the scene last seen."""
        before, scene, own = self.seen, difference.scene, self._own
        table, changed = scene.table, difference.public.copy()
        if "seats" in changed:
            self._viewer = private.Viewer.at(table, self._viewer.id)
        viewer = self._viewer
        for key, part in difference.in_doubt.items():
            value = part(scene, viewer)
            if before is None or value != own[key]:
                changed[key] = own[key] = value
        if "offers" in changed:
            changed["offers"] = private.counted_down(own["offers"], difference.now)
        if before is None or difference.chat:
            messages = chat.readable(difference.chat, viewer.id)
            if messages or before is None:
                changed["chat"] = messages
        if difference.suggested:
            changed["turns"] = private.with_suggestions(changed["turns"], table, viewer.seats)
        self.seen = scene
        return changed
