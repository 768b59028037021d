"""The next game of a series or a match, which is a table of its own."""

from msgspec.structs import replace

from gammonhall.errors import InvalidError, NotNowError
from gammonhall.i18n.words import say
from gammonhall.table import commands as c
from gammonhall.table import events as e
from gammonhall.table.actions.seating import open_with
from gammonhall.table.actions.starting import note_watcher
from gammonhall.table.decision import Decision, check_engine
from gammonhall.table.ids import table_id
from gammonhall.table.presence import closed_pages, is_connected
from gammonhall.table.state import RematchOffer, Table
from gammonhall.table.values import Player, Sitter


def rematch(decision: Decision, command: c.Rematch) -> None:
    table = decision.table
    needed = set(table.held) or {table.setup.host.id}
    if decision.player_id not in needed:
        decision.own_seats()
    if table.result is None or table.game is None:
        raise NotNowError(say("A rematch follows a finished game."))
    if table.next:
        return
    if table.setup.event and (table.match_over or not table.setup.match_to or command.swap or command.bot):
        raise InvalidError(say("A tournament's game has no rematch."))
    if table.setup.rated and decision.player.bot:
        raise InvalidError(say("A rated game is among people only."))
    if command.swap:
        _check_swap(table)
    if command.bot:
        check_engine(table.rules)
        there = {player for player in needed if is_connected(table, decision.given.presence, player)}
        if needed == there | {decision.player.id}:
            raise NotNowError(say("Everybody is still at the table, so there is no seat for a bot."))
        needed = there
    bot = c.bot_level(command.bot) if command.bot else None
    decision.emit(e.RematchAgreed(decision.player.id, decision.seed, command.swap, bot))
    offer = decision.table.rematch
    if offer and needed <= set(offer.seeds):
        decision.sequel = _next_game(decision, offer)
        decision.emit(e.Continued(decision.sequel.table.setup.id))
    else:
        note_watcher(decision)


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
    with_bots = not set(table.held) <= set(offer.seeds)
    fresh = table.match_over or with_bots
    closed = closed_pages(table, decision.given.presence).keys() - {decision.player_id}
    # One invitation cannot stand for several seats.
    closed = {player for player in closed if len(table.held[player]) == 1}
    setup = replace(
        table.setup,
        id=table_id(decision.seed.secret.encode() + b"table"),
        rules_version=table.rules.version,
        host=decision.player if with_bots or closed else table.setup.host,
        rated=table.setup.rated and not with_bots,
        host_seed=decision.seed,
        opening=None,
        game=1 if fresh else table.setup.game + 1,
        score={} if fresh else {moves[seat]: points for seat, points in table.score.items()},
    )

    def occupant(sitter: Sitter | None) -> Sitter | Player | None:
        if sitter is None or sitter.player is None:
            return sitter
        if sitter.player.id not in offer.seeds:
            return Sitter(bot=offer.bot)
        # Somebody who offered a timed game and then left is invited to it, so that no clock runs on them.
        return sitter.player if sitter.player.id in closed else replace(sitter, seed=offer.seeds[sitter.player.id])

    return open_with(setup, {moves[seat]: occupant(sitter) for seat, sitter in table.seats.items()}, decision.given)
