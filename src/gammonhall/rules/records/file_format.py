"""A kind of file that other programs use for one game. `rules.FORMATS` lists them."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from gammonhall.rules.base import Rules
from gammonhall.rules.records.record import Record

MAX_GAMES = 100


class FileFormat(NamedTuple):
    rules: Rules[Any]
    recognises: Callable[[str], bool]
    read: Callable[[str], list[Record]]
    """The games of a match or session, in order: at least one, and at most `MAX_GAMES`."""
    write: Callable[[Sequence[Record]], str]
