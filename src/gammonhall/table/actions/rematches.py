"""The next game of a series or a match, which is a table of its own."""

from msgspec.structs import replace

from gammonhall.errors import InvalidError, NotNowError
from gammonhall.i18n.words import say
from gammonhall.table import commands as c
from gammonhall.table import events as e
from gammonhall.table.actions.seating import open_with
from gammonhall.table.decision import Decision
from gammonhall.table.ids import table_id
from gammonhall.table.state import RematchOffer, Table
from gammonhall.table.values import Sitter


def rematch(decision: Decision, command: c.Rematch) -> None:
    table = decision.table
    needed = {player.id for player in table.people.values()} or {table.setup.host.id}
    if decision.player_id not in needed:
        decision.own_seats()
    if table.result is None or table.game is None:
        raise NotNowError(say("A rematch follows a finished game."))
    if table.next:
        return
    if table.setup.rated and decision.player.bot:
        raise InvalidError(say("A rated game is among people only."))
    if command.swap:
        _check_swap(table)
    decision.emit(e.RematchAgreed(decision.player.id, decision.seed, command.swap))
    offer = decision.table.rematch
    if offer and needed <= set(offer.seeds):
        decision.sequel = _next_game(decision, offer)
        decision.emit(e.Continued(decision.sequel.table.setup.id))


def decline_rematch(decision: Decision) -> None:
    decision.own_seats()
    if decision.table.rematch is None:
        raise NotNowError(say("Nobody has offered a rematch."))
    decision.emit(e.RematchDeclined())


def _new_seats(table: Table, swap: bool) -> dict[str, str]:
    """Where each seat's occupant goes. All but one move round, so that three swaps visit every pairing."""
    first, *others = table.seats
    moved = others[1:] + others[:1] if swap else others
    return dict(zip(table.seats, [first, *moved], strict=True))


def _check_swap(table: Table) -> None:
    if not any(map(table.partners, table.seats)):
        raise InvalidError(say("{game} has no partners to swap.", game=table.rules.title))
    people = [player.id for player in table.people.values()]
    if 1 < len(set(people)) < len(people):
        raise InvalidError(say("Partners cannot be swapped while one player has a whole team."))


def _next_game(decision: Decision, offer: RematchOffer) -> Decision:
    table, moves = decision.table, _new_seats(decision.table, offer.swap)
    fresh = table.match_over
    setup = replace(
        table.setup,
        id=table_id(decision.seed.secret.encode() + b"table"),
        rules_version=table.rules.version,
        host_seed=decision.seed,
        game=1 if fresh else table.setup.game + 1,
        score={} if fresh else {moves[seat]: points for seat, points in table.score.items()},
    )
    sitters = {
        moves[seat]: Sitter(sitter.player, offer.seeds[sitter.player.id]) if sitter and sitter.player else sitter
        for seat, sitter in table.seats.items()
    }
    return open_with(setup, sitters, decision.given)
