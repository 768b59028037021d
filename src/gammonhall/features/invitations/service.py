"""Asks those for whom a seat is reserved, and tells the table if they refuse. The table itself keeps the seat."""

from functools import partial

from sqlalchemy import Connection

from gammonhall.features.notifications.reminders import push_news
from gammonhall.i18n.words import Text, say
from gammonhall.store import news
from gammonhall.store.writer import Work
from gammonhall.table.state import Table
from gammonhall.table.view import Json
from gammonhall.table.view.public import outline, player_view


def on_change(before: Table | None, table: Table, now: float) -> Work | None:
    if not table.reserved and not (before and before.reserved):
        return None
    earlier, invited = _invited(before), _invited(table)
    return partial(_keep_up, table, earlier, invited, now) if earlier != invited else None


def _invited(table: Table | None) -> dict[str, str]:
    """Each one's seat, by their id."""
    return {player.id: seat for seat, player in table.reserved.items()} if table and not table.result else {}


def _keep_up(
    table: Table, earlier: dict[str, str], invited: dict[str, str], now: float, connection: Connection
) -> None:
    setup = table.setup
    key = f"invitation:{setup.id}"
    for player_id in earlier.keys() - invited.keys():
        news.withdraw(connection, [player_id], key)
        vacancy = table.vacated.get(earlier[player_id])
        if vacancy and vacancy.why == "declined":
            text = say("{name} has declined to play {game}.", name=vacancy.player.name, game=table.lineup.title)
            facts: Json = {"table": setup.id, "player": player_view(vacancy.player)}
            for told in {setup.host.id, *table.held} - {player_id}:
                news.send(connection, told, "declined", text, key=f"declined:{setup.id}:{player_id}", **facts)
    for player_id, seat in invited.items() - earlier.items():
        terms = {name: value for name, value in outline(table).items() if name in ("variant", "time_control", "rated")}
        terms |= {"match_to": setup.match_to, "cube": setup.cube, "doubles": setup.doubles}
        facts = {"table": setup.id, "seat": seat, "player": player_view(setup.host), **terms}
        news.send(connection, player_id, "invitation", _words(table, seat), key=key, **facts)
        push_news(connection, player_id, key, now)


def _words(table: Table, seat: str) -> Text:
    host, game = table.setup.host, table.lineup.title
    if table.setup.match_to and table.setup.game > 1:
        return say("Your match of {game} is waiting for you.", game=game)
    if table.reserved[seat].id == host.id:
        return say("Your rematch at {game} is waiting for you.", game=game)
    if host.id in map(table.owner, table.partners(seat)):
        return say("{name} invites you to be their partner at {game}.", name=host.name, game=game)
    if host.id in table.held:
        return say("{name} challenges you to a game of {game}.", name=host.name, game=game)
    return say("{name} invites you to a game of {game}.", name=host.name, game=game)
