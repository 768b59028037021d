"""The one way into a table: a command and its circumstances give events, or a refusal."""

from collections.abc import Callable
from typing import Any

from gammonhall.table import commands as c
from gammonhall.table.actions import (
    covering,
    endings,
    naming,
    pausing,
    rematches,
    resigning,
    seating,
    shortcuts,
    takebacks,
    teamwork,
    turns,
)
from gammonhall.table.decision import Circumstances, Decision
from gammonhall.table.evolve import acted
from gammonhall.table.state import Table

_DECLINES = {
    "invitation": seating.decline_invitation,
    "resign": resigning.decline_resignation,
    "takeback": takebacks.decline_takeback,
    "rematch": rematches.decline_rematch,
    "playout": shortcuts.decline_playout,
    "concession": resigning.decline_concession,
}


def _tick(decision: Decision, command: c.Tick) -> None:
    endings.tick(decision, command)
    shortcuts.settle_playout_requests(decision)
    rematches.go_on_if_due(decision)


_ACTIONS: dict[type[c.Command], Callable[[Decision, Any], None]] = {
    c.Join: seating.join,
    c.Leave: seating.leave,
    c.Assign: seating.assign,
    c.NameSeat: naming.name_seat,
    c.Rename: naming.rename,
    c.Remove: covering.remove,
    c.Substitute: covering.substitute,
    c.Play: turns.play,
    **dict.fromkeys(c.CUBE_COMMANDS.values(), turns.choose),
    c.BotPlay: shortcuts.bot_play,
    c.Playout: shortcuts.playout,
    c.Accept: resigning.accept,
    c.Autoplay: shortcuts.autoplay,
    c.SetPace: shortcuts.set_pace,
    c.Chat: teamwork.chat,
    c.Suggest: teamwork.suggest,
    c.Hint: teamwork.hint,
    c.Wait: teamwork.wait,
    c.Resign: resigning.resign,
    c.Abandon: endings.abandon,
    c.Abort: endings.abort,
    c.Close: endings.close,
    c.Pause: pausing.pause,
    c.Tick: _tick,
    c.Excuse: endings.excuse,
    c.Cover: covering.cover,
    c.Return: covering.come_back,
    c.Takeback: takebacks.takeback,
    c.Rematch: rematches.rematch,
    c.Decline: lambda decision, command: _DECLINES[command.what](decision),
}


def decide(table: Table, command: c.Command, given: Circumstances) -> Decision:
    """The decision holds the entry to store and the table as it will be then. With no events there is nothing to do."""
    decision = Decision(table, given)
    _ACTIONS[type(command)](decision, command)
    return _concluded(decision)


def decide_opening(table_id: str, request: c.OpenTable, given: Circumstances) -> Decision:
    return _concluded(seating.open_table(table_id, request, given))


def _concluded(decision: Decision) -> Decision:
    if decision.events:
        decision.table = acted(decision.table, decision.player_id, decision.now)
    if decision.sequel:
        _concluded(decision.sequel)
    return decision
