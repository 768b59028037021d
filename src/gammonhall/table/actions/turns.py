"""Starting the game, playing turns, and the rolls and passes between them."""

from typing import Any

from gammonhall.errors import NotNowError, NotYoursError
from gammonhall.i18n.words import named, say
from gammonhall.rules import Play
from gammonhall.rules.fair import game_key
from gammonhall.rules.roll import Roll
from gammonhall.rules.typed import read_play
from gammonhall.table import commands as c
from gammonhall.table import events as e
from gammonhall.table.clock import milliseconds
from gammonhall.table.decision import Circumstances, Decision
from gammonhall.table.limits import GRACE_PER_TURN, MAX_GRACE, MAX_LAG_REFUND
from gammonhall.table.state import Game, Table


def current_roll(table: Table) -> Roll[Any]:
    game = table.game
    if game is None or game.dice is None:
        raise NotNowError(say("No dice are on the table."))
    return Roll(table.rules, game.position, game.dice)


def start(decision: Decision) -> None:
    table = decision.table
    if given := table.setup.start or table.setup.opening:
        decision.emit(e.Started(given))
    else:
        draw = decision.given.chance.opening_draw(game_key(seed for _, seed in table.seeds))
        opening = table.rules.opening(draw)
        decision.emit(e.Started(str(opening.position), opening.rolls))
    _roll_on(decision)


def play(decision: Decision, command: c.Play) -> None:
    table, player = decision.table, decision.player_id
    seats = decision.own_seats() if player else ()
    refund = _refund(table.game, command.thought, decision.given)
    game, mover = decision.current_turn(command.turn, refund)
    _check_not_paused(table)
    if command.position is not None and command.position != game.text:
        raise NotNowError(
            say("A takeback has changed turn {turn}: the position is now {text}.", turn=game.turn, text=game.text)
        )
    if mover not in seats and table.person_playing(mover) != player:
        raise NotYoursError(say("It is {seat}'s turn, and that is not your seat.", seat=named(mover)))
    chosen = read_play(current_roll(table), command.play)
    decision.emit_play(chosen, player, refund)
    end_covers(decision, seats)
    _roll_on(decision)


def playout(decision: Decision, command: c.Playout) -> None:
    decision.own_seats()
    game, _ = decision.running_game()
    _check_not_paused(decision.table)
    if not decision.table.rules.is_foregone(game.position):
        raise NotNowError(say("The result is still open, so the game must be played."))
    while not decision.table.result:
        decision.emit_play(current_roll(decision.table).plays()[0])
        _roll_on(decision)


def end_covers(decision: Decision, seats: tuple[str, ...]) -> None:
    for seat in seats:
        if seat in decision.table.covers:
            decision.emit(e.CoverSet(seat, None))


def _check_not_paused(table: Table) -> None:
    if table.paused_at:
        raise NotNowError(say("The game is paused. Any player can resume it."))


def _refund(game: Game | None, thought: float | None, given: Circumstances) -> float:
    """The part of the turn that was not the player's: waiting in the server, and some of that on the network."""
    if game is None:
        return 0.0
    arrived = max(given.arrived or given.now, game.began)
    lag = 0.0 if thought is None else min(milliseconds(arrived - game.began - thought), MAX_LAG_REFUND)
    return milliseconds(given.now - arrived + lag)


def _roll_on(decision: Decision) -> None:
    """Roll until somebody has a move to make (G4) or the game is over."""
    rules = decision.table.rules
    while game := decision.table.game:
        if outcome := rules.outcome(game.position):
            decision.emit(e.Ended(outcome.winner, outcome.points, outcome.reason))
            return
        # A person who has just played has seen all the turns before theirs.
        seen = decision.now if game.turns and game.turns[-1].by else max(decision.now, game.ready)
        ready = min(seen + GRACE_PER_TURN, decision.now + MAX_GRACE)
        dice = decision.given.chance.turn_dice(game.key, game.turn)
        decision.emit(e.Rolled(dice, ready))
        if rules.can_move(game.position, rules.mover(game.position), rules.moves(dice)):
            return
        decision.emit_play(Play((), rules.end_turn(game.position)))
