"""The one filter between a table and anybody who looks at it. Snapshots, updates and answers all come from here."""

from __future__ import annotations

from gammonhall.rules.graph import step_graph
from gammonhall.table.actions.turns import current_roll
from gammonhall.table.view import private, public
from gammonhall.table.view.scene import Json, Scene

__all__ = ["Follower", "Json", "Scene", "view"]


def view(scene: Scene, viewer: str | None, now: float) -> Json:
    """All that the viewer, a player's id or None, may know."""
    return Follower(viewer).changes(scene, now)


class Follower:
    """One viewer's running picture of a table: first the whole view, then only what has changed for them.

    What did not change for this viewer gives no message at all, so there is no gap or empty update to learn from.
    """

    __slots__ = ("_own", "_steps_for", "seen", "viewer", "wants_steps")

    def __init__(self, viewer: str | None, *, wants_steps: bool = False) -> None:
        self.viewer = viewer
        self.wants_steps = wants_steps
        self.seen: Scene | None = None
        self._own: Json = {}
        self._steps_for: object = None

    def changes(self, scene: Scene, now: float, shared: Json | None = None) -> Json:
        """`shared` may be `public.changes` from what this follower has seen, computed once for many of them."""
        before, table = self.seen, scene.table
        changed = dict(public.changes(before, scene, now) if shared is None else shared)
        own = private.own_view(scene, self.viewer)
        for key, value in own.items():
            if key not in self._own or value != self._own[key]:
                changed[key] = private.counted_down(value, now) if key == "offers" else value
        if before is None or before.table.chat is not table.chat:
            messages = private.new_messages(before.table if before else None, table, self.viewer)
            if messages or before is None:
                changed["chat"] = messages
        if "turns" in changed:
            changed["turns"] = private.with_suggestions(changed["turns"], table, own["you"]["seats"])
        if self.wants_steps:
            steps_for = table.game if own["you"]["moving"] or own["you"]["suggesting"] else None
            if before is None or steps_for is not self._steps_for:
                changed["steps"] = steps_for and step_graph(current_roll(table))
            self._steps_for = steps_for
        self.seen, self._own = scene, own
        return changed
