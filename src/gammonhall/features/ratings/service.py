"""What a finished game does to its players' standings. It is stored with the game's end, so it happens exactly once."""

from collections.abc import Mapping
from functools import partial

from openskill.models import PlackettLuce
from sqlalchemy import Connection

from gammonhall.features.ratings import queries
from gammonhall.features.ratings.queries import Partnered, Result, Standing
from gammonhall.store.writer import Work
from gammonhall.table.state import Table

PROVISIONAL_GAMES = 10
FIRST_RATING, SCALE = 1500, 40

# Twice openskill's usual spread of performance, since the dice decide much of a single game.
MODEL = PlackettLuce(beta=25 / 3)


def strength(standing: Standing | None) -> float:
    return MODEL.mu if standing is None or standing.mu is None else standing.mu


def shown(mu: float) -> int:
    return round(FIRST_RATING + SCALE * (mu - MODEL.mu))


def counted_under(table: Table) -> str:
    """A rating that an account won among people, before it was marked as a bot, stays as it is."""
    among_bots = table.setup.rated and all(person.bot for person in table.people.values())
    return table.lineup.name + queries.AMONG_BOTS * among_bots


def on_finish(before: Table | None, table: Table, now: float) -> Work | None:
    newly = table.result is not None and (before is None or before.result is None)
    if not (newly and table.result and table.result.reason != "aborted" and table.people):
        return None
    return partial(_count, table=table)


def _count(connection: Connection, table: Table) -> None:
    setup, winner = table.setup, table.result.winner if table.result else None
    teams = {
        team: list(dict.fromkeys(filter(None, map(table.owner, seats)))) for team, seats in table.lineup.teams.items()
    }
    everybody = [player for members in teams.values() for player in members]
    # A match changes ratings once (M1): whoever wins its last game wins it.
    rates = setup.rated and (not setup.match_to or table.match_over)
    variant = counted_under(table)
    before = queries.locked(connection, variant, everybody)
    after = _rated(teams, winner, before, variant) if rates else before
    changed, counted, together = [], [], []
    for player_id, old in before.items():
        # Somebody who played both sides neither won nor had a partner.
        alone = everybody.count(player_id) > 1
        won = not alone and winner is not None and player_id in teams[winner]
        new = after[player_id]._replace(games=old.games + 1, wins=old.wins + won)
        rating, change = (new.rating, shown(strength(new)) - shown(strength(old))) if rates else (None, None)
        listed = setup.public or setup.rated
        changed.append(new)
        counted.append(Result(setup.id, player_id, variant, table.changed, listed, rates, rating, change))
        partners = {table.owner(seat) for seat in table.partners(table.seats_of(player_id)[0])} - {player_id}
        together += [Partnered(player_id, partner or queries.BOTS, int(won)) for partner in partners if not alone]
    queries.save(connection, changed, counted, together)


def _rated(
    teams: Mapping[str, list[str]], winner: str | None, before: Mapping[str, Standing], variant: str
) -> dict[str, Standing]:
    """A player who has deleted their account meanwhile counts as a newcomer."""
    old = [[before.get(player, Standing(player, variant)) for player in members] for members in teams.values()]
    ranks = [float(winner not in (None, team)) for team in teams]
    new = MODEL.rate([[MODEL.rating(each.mu, each.sigma) for each in members] for members in old], ranks=ranks)
    return {
        standing.player_id: standing._replace(
            rated_games=standing.rated_games + 1,
            mu=rating.mu,
            sigma=rating.sigma,
            rating=shown(rating.mu),
            ranked=standing.rated_games + 1 >= PROVISIONAL_GAMES,
        )
        for members, ratings in zip(old, new, strict=True)
        for standing, rating in zip(members, ratings, strict=True)
    }
