"""A club as anybody who has its link may see it. Banned players are left out, as from the leaderboards."""

from datetime import UTC, datetime

from sqlalchemy import Connection

from gammonhall.features.clubs import queries, season
from gammonhall.features.clubs.queries import MAX_MEMBERS, Season
from gammonhall.features.tournaments.exports import as_csv
from gammonhall.features.tournaments.view import Json
from gammonhall.play.players import player_views


def view(connection: Connection, club_id: str, number: int | None = None) -> Json:
    club, every = queries.get(connection, club_id), queries.seasons_of(connection, club_id)
    shown, banned = queries.numbered(every, number), queries.banned(connection)
    members = [member for member in queries.members(connection, club_id).values() if member.player_id not in banned]
    events = sorted((event.night for event in queries.events(connection, shown)), key=lambda night: night.at)
    nights = [night for night in events if night.counts]
    lines = season.table(nights, shown.best, banned)[:MAX_MEMBERS]
    return {
        **club._asdict(),
        "players": player_views(connection, {*(each.player_id for each in members), *(each.player for each in lines)}),
        "members": [
            {"player": each.player_id, "organiser": each.organiser, "no_device": each.no_device} for each in members
        ],
        "seasons": list(map(_season, every)),
        "season": _season(shown),
        "points": season.POINTS,
        "events": [{**night.outline, "at": night.at} for night in events],
        "nights": [night.outline["id"] for night in nights],
        "standings": list(map(vars, lines)),
    }


def of_tournament(connection: Connection, tournament_id: str) -> Json | None:
    """What an event's page shows of its club."""
    event = queries.event(connection, tournament_id)
    if event is None:
        return None
    regulars = [each.player_id for each in queries.members(connection, event.club_id).values() if each.no_device]
    return {
        **queries.get(connection, event.club_id)._asdict(),
        "season": event.season,
        "regulars": sorted(player_views(connection, regulars).values(), key=lambda each: each["name"].casefold()),
    }


def memberships(connection: Connection, player_id: str) -> list[Json]:
    """For a player's download of their data. Their results are in the tournaments'."""
    return [
        {**queries.get(connection, each.club_id)._asdict(), "organiser": each.organiser, "joined": each.joined}
        for each in queries.memberships(connection, player_id)
    ]


def standings_csv(seen: Json) -> bytes:
    nights = [
        f"{event['name']} {datetime.fromtimestamp(event['at'], UTC):%Y-%m-%d}"
        for event in seen["events"]
        if event["id"] in seen["nights"]
    ]
    rows = [
        [line["rank"], seen["players"][line["player"]]["name"], line["points"], line["wins"], *line["scores"]]
        for line in seen["standings"]
    ]
    return as_csv([["rank", "name", "points", "wins", *nights], *rows])


def _season(each: Season) -> Json:
    return {"number": each.number, "name": each.name, "best": each.best, "began": each.began}
