"""All that the site holds about a player, for downloading."""

import json

from sqlalchemy import Connection

from gammonhall.features.accounts import queries
from gammonhall.features.clubs.events import catch_up_for
from gammonhall.features.clubs.view import memberships
from gammonhall.features.coach import exports as coach
from gammonhall.features.moderation import queries as moderation
from gammonhall.features.moderation.service import blocked_players
from gammonhall.features.notifications import queries as reminders
from gammonhall.features.ratings import profiles
from gammonhall.features.tournaments import queries as tournaments
from gammonhall.features.tournaments.view import view
from gammonhall.play.cache import stored_entries
from gammonhall.store import news
from gammonhall.store.database import Database
from gammonhall.store.players import PlayerRow
from gammonhall.table import events
from gammonhall.table.evolve import replay
from gammonhall.table.record import record_of
from gammonhall.web.http.downloads import Files


async def everything(database: Database, row: PlayerRow) -> Files:
    await catch_up_for(database, row.id)
    yield "player.json", _json(await database.read(_about, row))
    yield "coach.json", _json(await database.read(coach.about, row.id))
    for tournament_id in await database.read(tournaments.ids_of_player, row.id, unfinished=False):
        seen = await database.read(view, await database.read(tournaments.get, tournament_id))
        yield f"tournaments/{tournament_id}.json", _json(seen)
    for table_id in await database.read(queries.tables_naming, row.id):
        entries = await stored_entries(database, table_id)
        if (table := replay(entries)).game and table.seats_of(row.id):
            yield f"games/{table_id}.gmn", str(record_of(table))
        said = [event.message for entry in entries for event in entry.events if isinstance(event, events.Said)]
        own = [
            {"at": message.at, "channel": "team" if message.readers else "table", "text": message.text}
            for message in said
            if message.player.id == row.id
        ]
        if own:
            yield f"messages/{table_id}.json", _json(own)


def _about(connection: Connection, row: PlayerRow) -> dict[str, object]:
    keys = ("id", "name", "created", "active", "bot", "operator", "banned", "muted_until")
    return {
        **{key: getattr(row, key) for key in keys},
        "standings": profiles.standings_of(connection, row.id),
        "blocks": blocked_players(connection, row.id)["items"],
        "reports": [report._asdict() for report in moderation.reports_by(connection, row.id)],
        "clubs": memberships(connection, row.id),
        "news": list(news.unread(connection, row.id).values()),
        "push_endpoints": [subscription.endpoint for subscription in reminders.subscriptions_of(connection, row.id)],
    }


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, indent=2)
