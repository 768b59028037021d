"""When a table next needs the server, and for what. Due times are data: they are stored, and swept after a restart."""

from dataclasses import dataclass
from math import inf

from gammonhall.rules import Dice
from gammonhall.rules.typed import read_beginning
from gammonhall.table import commands as c
from gammonhall.table.actions.turns import current_roll
from gammonhall.table.limits import BOT_WAITS, COME_BACK_WITHIN, IDLE_GAME, IDLE_WAITING_ROOM, MAX_LAG_REFUND, MAX_PAUSE
from gammonhall.table.presence import NOBODY, Presence, closed_pages, consent_lapses
from gammonhall.table.state import Game, Table

MAX_PASSES_SHOWN = 3


@dataclass(frozen=True, slots=True)
class Question:
    """What a bot must think about, for its own play or for a hint."""

    variant: str
    level: int
    turn: int
    position: str
    dice: Dice
    score: tuple[int, int] | None
    """In a match, the points that the side on roll and the other side still need."""
    among: list[str] | None
    """The results that follow the partner's suggestion."""
    is_hint: bool

    def answer(self, play: str) -> c.Command:
        return (c.Suggest if self.is_hint else c.Play)(turn=self.turn, play=play)


def next_due(table: Table, bot_pause: float, presence: Presence = NOBODY) -> float | None:
    """With nobody connected it is the earliest that it can be, which is the time to store."""
    due = min(_bot_time(table, bot_pause), _tick_time(table, presence))
    return None if due == inf else due


def tick_is_due(table: Table, presence: Presence, now: float) -> bool:
    return _tick_time(table, presence) <= now


def resignation_time(table: Table, presence: Presence, seat: str) -> float:
    """When the seat's request goes through by itself. After a restart, pages need a moment to connect again."""
    return max(consent_lapses(table, presence, seat), presence.since + COME_BACK_WITHIN)


def _tick_time(table: Table, presence: Presence) -> float:
    due = table.paused_at + MAX_PAUSE if table.paused_at else ending_time(table) or inf
    for seat in table.resignations.values():
        due = min(due, resignation_time(table, presence, seat))
    if table.status == "waiting" and all(table.seats.values()):
        due = min(closed_pages(table, presence).values(), default=table.changed)
    return due


def _bot_time(table: Table, bot_pause: float) -> float:
    game = table.game
    if game is None or game.mover is None or table.paused_at:
        return inf
    if table.person_playing(game.mover):
        return game.began if table.hint_asked else inf
    suggestion = table.suggestion
    told = suggestion is not None and (suggestion.complete or suggestion.go)
    waits = table.rules.team_of(game.mover) in table.waiting_teams and not told
    return game.began + max(bot_pause * (1 + _passes_before(game)), (table.slow_turn or BOT_WAITS) if waits else 0.0)


def ending_time(table: Table) -> float | None:
    """When the game ends if nobody does anything: by the flag, or as left for good."""
    if table.result:
        return None
    if table.game is None:
        return table.opened + IDLE_WAITING_ROOM
    if table.clock is None:
        return table.game.began + IDLE_GAME
    deadline = table.clock.deadline
    # A play that was made in time may still be on its way.
    return None if deadline is None else deadline + MAX_LAG_REFUND


def question(table: Table) -> Question | None:
    """What a bot has to decide here, if anything."""
    game, rules = table.game, table.rules
    if game is None or game.mover is None or game.dice is None or table.paused_at:
        return None
    is_hint = table.person_playing(game.mover) is not None
    if is_hint and not table.hint_asked:
        return None
    thinker = next(iter(table.partners(game.mover)), game.mover) if is_hint else game.mover
    among = score = None
    if table.suggestion and table.suggestion.play and not is_hint:
        roll = current_roll(table)
        among = [str(result) for result in roll.results_from(read_beginning(roll, table.suggestion.play)[1])]
    if table.setup.match_to:
        opponent = rules.teams[rules.other_team(rules.team_of(game.mover))][0]
        score = table.setup.match_to - table.score[game.mover], table.setup.match_to - table.score[opponent]
    return Question(rules.name, table.bot_level(thinker), game.turn, game.text, game.dice, score, among, is_hint)


def _passes_before(game: Game) -> int:
    recent = game.turns[: -MAX_PASSES_SHOWN - 1 : -1]
    return next((count for count, turn in enumerate(recent) if turn.play != "pass"), len(recent))
