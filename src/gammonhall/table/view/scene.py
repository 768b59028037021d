"""What a view is made from: the stored table, and what is only passed on."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from gammonhall.table.commands import Sketch
from gammonhall.table.presence import Presence
from gammonhall.table.state import NOTHING, Table

Json = dict[str, Any]


class Scene(Struct, frozen=True):
    table: Table
    presence: Presence = Presence()
    sketches: Mapping[str, Sketch] = NOTHING
    """By the id of the player who drew it."""
