"""The next game of a series or a match, which is a table of its own."""

from collections.abc import Mapping

from msgspec.structs import replace

from gammonhall.errors import InvalidError, NotNowError
from gammonhall.i18n.words import say
from gammonhall.rules import Outcome
from gammonhall.rules.fair import Seed
from gammonhall.table import commands as c
from gammonhall.table import events as e
from gammonhall.table.actions.covering import remove
from gammonhall.table.actions.seating import check_one_kind, open_with
from gammonhall.table.actions.starting import note_watcher
from gammonhall.table.decision import Decision, check_engine
from gammonhall.table.ids import table_id
from gammonhall.table.presence import closed_pages, is_connected
from gammonhall.table.state import RematchOffer, Table
from gammonhall.table.timers import next_game_time
from gammonhall.table.values import EarlierGame, Player, Setup, Sitter


def rematch(decision: Decision, command: c.Rematch) -> None:
    table = decision.table
    needed = set(table.held) or {table.setup.host.id}
    if decision.player_id not in needed:
        decision.own_seats()
    if table.result is None or table.game is None:
        raise NotNowError(say("A rematch follows a finished game."))
    if table.next:
        return
    if not command.agree:
        _contribute(decision)
        return
    if table.setup.event and (not table.match_goes_on or command.swap or command.bot):
        raise InvalidError(say("A tournament's game has no rematch."))
    check_one_kind(table, decision.player)
    if command.swap:
        _check_swap(table)
    if command.bot:
        check_engine(table.rules)
        if table.setup.rated and table.interval:
            raise NotNowError(say("No bot can take a seat during a rated match."))
        there = {player for player in needed if is_connected(table, decision.given.presence, player)}
        if needed == there | {decision.player.id}:
            raise NotNowError(say("Everybody is still at the table, so there is no seat for a bot."))
        needed = there
    bot = c.bot_level(command.bot) if command.bot else None
    decision.emit(e.RematchAgreed(decision.player.id, decision.seed, command.swap, bot))
    offer = decision.table.rematch
    if offer and needed <= set(offer.seeds):
        _continue(decision, _agreed_game(decision, offer))
        return
    note_watcher(decision)
    if table.interval and decision.player.id in table.interval.held_by:
        decision.emit(e.BreakSet(decision.player.id, on=False))


def _contribute(decision: Decision) -> None:
    interval = decision.table.interval
    if interval is None:
        raise NotNowError(say("No game of a match is about to start."))
    if decision.player.id not in interval.seeds:
        decision.emit(e.Contributed(decision.player.id, decision.seed))


def decline_rematch(decision: Decision) -> None:
    decision.own_seats()
    offer, interval = decision.table.rematch, decision.table.interval
    if offer is None and interval is None:
        raise NotNowError(say("Nobody has offered a rematch."))
    if offer:
        decision.emit(e.RematchDeclined())
    if interval and decision.player.id not in interval.held_by:
        decision.emit(e.BreakSet(decision.player.id, on=True))


def go_on_if_due(decision: Decision) -> None:
    """M1. Those who gave no share have no seed: one that was made after the others' shares could steer the dice."""
    table = decision.table
    if table.interval is None or decision.now < next_game_time(table):
        return
    seeds = {**table.interval.seeds, **(table.rematch.seeds if table.rematch else {})}
    sitters = {
        seat: sitter and replace(sitter, seed=seeds.get(table.owner(seat) or ""))
        for seat, sitter in table.seats.items()
    }
    setup = _next_setup(table, decision.given.new_seed(), _new_seats(table, swap=False), fresh=False)
    sequel = open_with(setup, sitters, decision.given)
    for player in sorted(table.removed):
        remove(sequel, c.Remove(player=player))
    _continue(decision, sequel)


def _continue(decision: Decision, sequel: Decision) -> None:
    decision.sequel = sequel
    decision.emit(e.Continued(sequel.table.setup.id))


def _new_seats(table: Table, swap: bool) -> dict[str, str]:
    """Where each seat's occupant goes. All but one move round, so that three swaps visit every pairing."""
    first, *others = table.seats
    moved = others[1:] + others[:1] if swap else others
    return dict(zip(table.seats, [first, *moved], strict=True))


def _check_swap(table: Table) -> None:
    if not any(map(table.partners, table.seats)):
        raise InvalidError(say("{game} has no partners to swap.", game=table.rules.title))
    if table.match_goes_on:
        raise InvalidError(say("Partners cannot be swapped during a match."))
    people = [player.id for player in table.people.values()]
    if 1 < len(set(people)) < len(people):
        raise InvalidError(say("Partners cannot be swapped while one player has a whole team."))


def _next_setup(table: Table, seed: Seed, moves: Mapping[str, str], fresh: bool) -> Setup:
    old = table.setup
    setup = replace(old, id=table_id(seed.secret.encode() + b"table"), host_seed=seed, pace=table.pace)
    setup = replace(setup, rules_version=table.rules.version, opening=None, crawford=False, earlier=())
    if fresh:
        return replace(setup, game=1, score={})
    setup = replace(setup, game=old.game + 1, score={moves[seat]: points for seat, points in table.score.items()})
    return _in_match(setup, table, table.result) if old.match_to and table.result else setup


def _in_match(setup: Setup, table: Table, result: Outcome) -> Setup:
    mirrors = setup.game % 2 == 0 and not setup.start
    return replace(
        setup,
        opening=table.rules.mirrored(table.game.start) if table.game and mirrors else None,
        # A Crawford game that was called off has not been played.
        crawford=table.setup.crawford if result.reason == "aborted" else table.stakes.after(result).crawford,
        earlier=(*table.setup.earlier, EarlierGame(table.setup.id, result.winner, result.points, result.reason)),
    )


def _agreed_game(decision: Decision, offer: RematchOffer) -> Decision:
    table, moves = decision.table, _new_seats(decision.table, offer.swap)
    with_bots = not set(table.held) <= set(offer.seeds)
    fresh = table.match_over or table.match_stopped or with_bots or bool(table.setup.match_to and offer.swap)
    closed = closed_pages(table, decision.given.presence).keys() - {decision.player_id}
    # One invitation cannot stand for several seats, and a match keeps its seats (M1).
    closed = {player for player in closed if len(table.held[player]) == 1 and (fresh or not table.match_goes_on)}
    setup = replace(
        _next_setup(table, decision.seed, moves, fresh),
        host=decision.player if with_bots or closed else table.setup.host,
        rated=table.setup.rated and not with_bots,
    )

    def occupant(sitter: Sitter | None) -> Sitter | Player | None:
        if sitter is None or sitter.player is None:
            return sitter and Sitter(bot=sitter.bot)
        if sitter.player.id not in offer.seeds:
            return Sitter(bot=offer.bot)
        # Somebody who offered a timed game and then left is invited to it, so that no clock runs on them.
        return sitter.player if sitter.player.id in closed else replace(sitter, seed=offer.seeds[sitter.player.id])

    return open_with(setup, {moves[seat]: occupant(sitter) for seat, sitter in table.seats.items()}, decision.given)
