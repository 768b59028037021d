"""Where features take part in a play, without the play knowing of them."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from sqlalchemy import Connection

from gammonhall.store.writer import Work
from gammonhall.table.commands import Command
from gammonhall.table.state import Table
from gammonhall.table.values import Player

OnChange = Callable[[Table | None, Table, float], Work | None]
"""Given the table before, after, and the time. The work is committed with the change, so exactly once."""


@dataclass(frozen=True)
class Hooks:
    admitting: list[Callable[[Table, Command, Player], Awaitable[None]]] = field(default_factory=list)
    """Before a player takes a seat or asks for another game. Raises to refuse."""

    inviting: list[Callable[[Table, Player, Player], Awaitable[None]]] = field(default_factory=list)
    """Before the first player reserves a seat for the second, given the table as it would be. Raises to refuse."""

    advising: list[Callable[[Table, Player], Awaitable[None]]] = field(default_factory=list)
    """Before a player gets an engine's advice at a table, or opens one that has hints. Raises to refuse."""

    table_changed: list[OnChange] = field(default_factory=list)
    """At every change, so at every play."""

    listing_changed: list[OnChange] = field(default_factory=list)
    """Only when the table opens, or its seats or its status change."""

    player_removed: list[Callable[[Connection, str], None]] = field(default_factory=list)
    """Within the transaction that bans or deletes a player."""
