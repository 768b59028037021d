"""All that the coach holds about a player, for their download."""

import json

from sqlalchemy import Connection, select

from gammonhall.store.schema.coach import attempts, cards, performances, solvers

_TABLES = {"reviewed_games": performances, "practice": cards, "puzzle_ratings": solvers, "puzzle_attempts": attempts}
_JSON_COLUMNS = ("kinds", "memory", "puzzle")


def about(connection: Connection, player_id: str) -> dict[str, object]:
    return {
        title: [
            {name: json.loads(value) if name in _JSON_COLUMNS and value else value for name, value in row.items()}
            for row in connection.execute(select(table).filter_by(player_id=player_id)).mappings()
        ]
        for title, table in _TABLES.items()
    }
