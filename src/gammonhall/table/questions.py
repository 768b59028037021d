"""What a table needs from a bot, and the command that the answer becomes."""

from gammonhall.errors import InvalidError, NotYoursError
from gammonhall.i18n.words import named, say
from gammonhall.rules.stakes_question import Answer, Question
from gammonhall.rules.typed import read_beginning, read_play
from gammonhall.rules.typed_text import plain
from gammonhall.table import commands as c
from gammonhall.table.actions.turns import check_choice, current_roll
from gammonhall.table.decision import Circumstances, Decision
from gammonhall.table.limits import BEST_BOT
from gammonhall.table.state import Game, Table


def question(table: Table) -> Question | None:
    game, rules = table.game, table.rules
    if game is None or game.mover is None or table.paused_at:
        return None
    if offer := table.offer_to_bots:
        team, points = rules.other_team(offer.team), table.conceded_points(game, offer) // game.stakes.value
        return Question(rules.name, BEST_BOT, game.turn, game.text, team, game.stakes, game.dice, offered=points)
    is_hint = table.person_to_move is not None
    if is_hint and not table.hint_asked:
        return None
    team = rules.team_of(game.mover)
    thinker = next(iter(table.partners(game.mover)), game.mover) if is_hint else game.mover
    return Question(
        rules.name,
        BEST_BOT if table.played_out_from else table.bot_level(thinker),
        game.turn,
        game.text,
        team,
        game.stakes,
        game.dice,
        game.decision,
        None if is_hint else _suggested(table, game),
        is_hint,
        game.dice is not None and _may_resign(table, team),
    )


def for_the_tutor(table: Table, intention: c.Intention, given: Circumstances) -> tuple[Question, str]:
    """The caller's present choice, and what they mean to do, in standard form."""
    decision = Decision(table, given)
    decision.own_seats()
    if not table.against_bots:
        raise InvalidError(say("The tutor helps only against bots, and not in a tournament."))
    game, mover = decision.current_turn(intention.turn)
    if table.person_to_move != decision.player_id:
        raise NotYoursError(say("It is {seat}'s turn, and that is not your seat.", seat=named(mover)))
    if game.decision:
        check_choice(game, mover, choice := plain(intention.play))
    else:
        choice = str(read_play(current_roll(table), intention.play))
    team = table.rules.team_of(mover)
    return Question(
        table.rules.name, BEST_BOT, game.turn, game.text, team, game.stakes, game.dice, game.decision
    ), choice


def reply(asked: Question, answer: Answer) -> c.Command:
    if asked.offered:
        return c.Accept() if answer.choice == "accept" else c.Decline(what="concession")
    if asked.is_hint:
        return c.Suggest(turn=asked.turn, play=answer.choice)
    if asked.decision:
        return c.CUBE_COMMANDS[asked.among[0] if asked.among else answer.choice](turn=asked.turn)
    return c.BotPlay(
        turn=asked.turn, play=answer.choice, hopeless=asked.may_resign and answer.hopeless, points=answer.points
    )


def _suggested(table: Table, game: Game) -> list[str] | None:
    if table.suggestion is None or not table.suggestion.play:
        return None
    if game.decision:
        return [table.suggestion.play]
    roll = current_roll(table)
    return [str(result) for result in roll.results_from(read_beginning(roll, table.suggestion.play)[1])]


def _may_resign(table: Table, team: str) -> bool:
    """A team of bots, to people who have not chosen to play on."""
    only_bots = table.people.keys().isdisjoint(table.lineup.teams[team])
    return only_bots and bool(table.people) and not (table.bots_must_play_on or table.played_out_from)
