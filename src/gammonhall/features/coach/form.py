"""How well a player has been playing: a grade over their latest games, and the kinds of mistake that cost most."""

from collections import Counter, defaultdict
from typing import NamedTuple

import msgspec
from sqlalchemy import Connection, delete, insert, select, true

from gammonhall.analysis.grades import grade
from gammonhall.analysis.words import KINDS
from gammonhall.rules.lineup import Lineup
from gammonhall.store.schema.coach import performances
from gammonhall.table.view import Json

GAMES = 20

_c = performances.c


class Performance(NamedTuple):
    player_id: str
    table_id: str
    variant: str
    at: float
    listed: bool
    decisions: int
    loss: float
    kinds: str
    """JSON: for each kind of mistake, how many and what they lost."""


def keep(connection: Connection, performance: Performance) -> bool:
    """True unless it replaces one of the same game."""
    earlier = delete(performances).filter_by(player_id=performance.player_id, table_id=performance.table_id)
    is_new = not connection.execute(earlier).rowcount
    connection.execute(insert(performances).values(performance._asdict()))
    return is_new


def of_player(connection: Connection, player_id: str, lineup: Lineup, viewer: str | None) -> Json:
    """Private games count only when the viewer is the player."""
    query = select(performances).filter_by(player_id=player_id, variant=lineup.name)
    query = query.where(*[_c.listed == true()] * (viewer != player_id)).order_by(_c.at.desc()).limit(GAMES)
    games = connection.execute(query).all()
    counts: Counter[str] = Counter()
    losses: dict[str, float] = defaultdict(float)
    for game in games:
        for kind, (count, loss) in msgspec.json.decode(game.kinds).items():
            counts[kind] += count
            losses[kind] += loss
    decisions = sum(game.decisions for game in games)
    error_rate = sum(game.loss for game in games) / decisions if decisions else 0.0
    return {
        "games": len(games),
        "decisions": decisions,
        "error_rate": error_rate,
        "grade": grade(lineup.rules.name, error_rate, decisions),
        "kinds": [
            {"kind": kind, "title": KINDS.get(kind, KINDS["other"]), "count": counts[kind], "loss": losses[kind]}
            for kind in sorted(losses, key=losses.__getitem__, reverse=True)
        ],
    }
