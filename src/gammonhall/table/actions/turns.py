"""Starting the game, playing turns, and the cube decisions, rolls and passes between them."""

from typing import Any

from gammonhall.errors import NotNowError, NotYoursError
from gammonhall.i18n.words import named, say
from gammonhall.rules import Dice, Outcome, Play
from gammonhall.rules.dice import checked_dice
from gammonhall.rules.fair import game_key
from gammonhall.rules.roll import Roll
from gammonhall.rules.stakes_question import CUBE_CHOICES
from gammonhall.rules.typed import read_play
from gammonhall.table import commands as c
from gammonhall.table import events as e
from gammonhall.table.clock import milliseconds
from gammonhall.table.decision import Circumstances, Decision
from gammonhall.table.limits import GRACE_PER_TURN, MAX_GRACE, MAX_LAG_REFUND
from gammonhall.table.state import Game, Table
from gammonhall.table.values import Ending


def current_roll(table: Table) -> Roll[Any]:
    game = table.game
    if game is None or game.dice is None:
        raise NotNowError(say("No dice are on the table."))
    return Roll(table.rules, game.position, game.dice)


def opening_roll(table: Table, turn: int) -> Dice | None:
    """The dice that decided who starts, if they are this turn's roll too (B1)."""
    if turn == 1 and table.rules.plays_opening_roll and table.game and table.game.opening_rolls:
        return checked_dice(table.game.opening_rolls[-1])
    return None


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
    game, mover, refund = _on_turn(decision, command)
    if command.position is not None and command.position != game.text:
        raise NotNowError(
            say("A takeback has changed turn {turn}: the position is now {text}.", turn=game.turn, text=game.text)
        )
    _check_seat(decision, mover)
    check_choice(game, mover, None)
    chosen = read_play(current_roll(table), command.play)
    decision.emit_play(chosen, player, refund)
    end_covers(decision, table.seats_of(player))
    _roll_on(decision)


def choose(decision: Decision, command: c.CubeChoice) -> None:
    table, choice = decision.table, type(command).__name__.lower()
    game, mover, refund = _on_turn(decision, command)
    _check_seat(decision, mover)
    check_choice(game, mover, choice)
    decision.emit(e.Chose(choice, decision.player_id, refund))
    end_covers(decision, table.seats_of(decision.player_id))
    if choice == "drop":
        winner = table.rules.other_team(table.rules.team_of(mover))
        decision.end(Outcome(winner, game.stakes.value, "drop"), Ending(by=mover))
    elif choice != "double":
        ready = decision.now + (GRACE_PER_TURN if choice == "take" else 0.0)
        if not _roll(decision, game, max(ready, game.ready)):
            _roll_on(decision)


def play_out(decision: Decision) -> None:
    """M7, once it is agreed. The bots take over from here, unless no choice matters any more."""
    decision.emit(e.PlayoutBegan())
    game = decision.table.game
    if game and game.decision == "double" and not _roll(decision, game, decision.now):
        _roll_on(decision)
    while (game := decision.table.game) and game.dice and decision.table.rules.is_foregone(game.position):
        decision.emit_play(current_roll(decision.table).plays()[0])
        _roll_on(decision)


def end_covers(decision: Decision, seats: tuple[str, ...]) -> None:
    for seat in seats:
        if seat in decision.table.covers:
            decision.emit(e.CoverSet(seat, None))


def _on_turn(decision: Decision, command: c.Play | c.CubeChoice) -> tuple[Game, str, float]:
    if decision.player_id:
        decision.own_seats()
    refund = _refund(decision.table.game, command.thought, decision.given)
    game, mover = decision.current_turn(command.turn, refund)
    check_not_paused(decision.table)
    decision.check_in_players_hands()
    return game, mover, refund


def _check_seat(decision: Decision, mover: str) -> None:
    table, player = decision.table, decision.player_id
    if table.person_to_move != player and mover not in table.seats_of(player):
        raise NotYoursError(say("It is {seat}'s turn, and that is not your seat.", seat=named(mover)))


def check_choice(game: Game, mover: str, choice: str | None) -> None:
    """A play is no choice."""
    if choice in (CUBE_CHOICES[game.decision] if game.decision else (None,)):
        return
    if game.decision == "double":
        raise NotNowError(say("{seat} must first roll or double.", seat=named(mover)))
    if game.decision == "take":
        raise NotNowError(say("{seat} must first take or drop the double.", seat=named(mover)))
    if game.stakes.cube is None:
        raise NotNowError(say("This game is played without the cube."))
    raise NotNowError(say("The dice have been rolled, so there is no cube decision to make."))


def check_not_paused(table: Table) -> None:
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
    """Roll until somebody has a move (G4) or a decision (M3) to make, or the game is over."""
    rules = decision.table.rules
    while game := decision.table.game:
        if outcome := rules.outcome(game.position):
            decision.end(game.stakes.multiplied(outcome))
            return
        # A person who has just played has seen all the turns before theirs.
        seen = decision.now if game.turns and game.turns[-1].by else max(decision.now, game.ready)
        ready = min(seen + GRACE_PER_TURN, decision.now + MAX_GRACE)
        if game.stakes.cube and _may_double(decision.table, game):
            decision.emit(e.Asked(ready))
            return
        if _roll(decision, game, ready):
            return


def _may_double(table: Table, game: Game) -> bool:
    """Not on a roll that everybody saw before a takeback."""
    team = table.rules.team_of(table.rules.mover(game.position))
    return not table.played_out_from and game.turn > game.seen_to and game.stakes.may_double(team, game.turn)


def _roll(decision: Decision, game: Game, ready: float) -> bool:
    """Whether the dice can be played. If not, the turn has been passed."""
    rules = decision.table.rules
    dice = opening_roll(decision.table, game.turn) or decision.given.chance.turn_dice(game.key, game.turn)
    decision.emit(e.Rolled(dice, ready))
    if rules.can_move(game.position, rules.mover(game.position), rules.moves(dice)[:2]):
        return True
    decision.emit_play(Play((), rules.end_turn(game.position)))
    return False
