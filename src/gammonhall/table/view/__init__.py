"""The one filter between a table and anybody who looks at it. Snapshots, updates and answers all come from here."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from gammonhall.rules import Dice, Rules
from gammonhall.rules.graph import Graph, step_graph
from gammonhall.rules.roll import Roll
from gammonhall.table.view import private, public
from gammonhall.table.view.scene import Json, Scene

__all__ = ["Follower", "Json", "Scene", "view"]


def view(scene: Scene, viewer: str | None, now: float) -> Json:
    """All that the viewer, a player's id or None, may know."""
    return Follower(viewer).changes(scene, now)


# The mover and their partner ask for the same graph, one straight after the other.
@lru_cache(maxsize=32)
def _steps(rules: Rules[Any], position: object, dice: Dice) -> Graph:
    return step_graph(Roll(rules, position, dice))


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
        if before is None:
            changed |= own
        elif own != self._own:
            changed |= {key: value for key, value in own.items() if value != self._own[key]}
        if "offers" in changed:
            changed["offers"] = private.counted_down(own["offers"], now)
        if before is None or before.table.chat is not table.chat:
            messages = private.new_messages(before.table if before else None, table, self.viewer)
            if messages or before is None:
                changed["chat"] = messages
        if "turns" in changed:
            changed["turns"] = private.with_suggestions(changed["turns"], table, own["you"]["seats"])
        if self.wants_steps:
            steps_for = table.game if own["you"]["moving"] or own["you"]["suggesting"] else None
            if before is None or steps_for is not self._steps_for:
                changed["steps"] = steps_for and _steps(table.rules, steps_for.position, steps_for.dice)
            self._steps_for = steps_for
        self.seen, self._own = scene, own
        return changed
