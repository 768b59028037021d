"""Opening a table, and who sits where before the game starts."""

from collections.abc import Mapping

from gammonhall.rules import variant
from gammonhall.table import commands as c
from gammonhall.table import events as e
from gammonhall.table.actions.turns import end_covers, start_if_full
from gammonhall.table.decision import Circumstances, Decision
from gammonhall.table.errors import InvalidError, NotNowError, NotYoursError
from gammonhall.table.evolve import opened
from gammonhall.table.state import Table
from gammonhall.table.values import Setup, Sitter, TimeControl


def open_table(table_id: str, request: c.OpenTable, given: Circumstances) -> Decision:
    rules = variant(request.variant)
    if given.player is None or given.seed is None:
        raise NotYoursError("Only a person can open a table.")
    if set(request.seats) != set(rules.seats):
        raise InvalidError(f"{rules.title} needs exactly these seats: {', '.join(rules.seats)}.")
    if request.match_to and not rules.has_matches:
        raise InvalidError(f"{rules.title} is not played in matches.")
    if request.rated:
        _check_rated(request)
    start = None if request.start is None else rules.parse(request.start)
    if start is not None and rules.outcome(start):
        raise InvalidError(f"The game is already over in {start}.")
    setup = Setup(
        table_id,
        rules.name,
        rules.version,
        given.player,
        given.seed,
        TimeControl(request.clock.initial, request.clock.increment) if request.clock else None,
        None if start is None else str(start),
        request.rated,
        request.hints,
        request.match_to,
    )
    me = Sitter(given.player, given.seed)
    return open_with(setup, {seat: me if who == "me" else _bot(who) for seat, who in request.seats.items()}, given)


def open_with(setup: Setup, sitters: Mapping[str, Sitter | None], given: Circumstances) -> Decision:
    decision = Decision(opened(setup, given.now), given)
    decision.emit(e.Opened(setup))
    for seat, sitter in sitters.items():
        if sitter:
            decision.emit(e.Seated(seat, sitter))
    _check_sides(decision.table)
    start_if_full(decision)
    return decision


def join(decision: Decision, command: c.Join) -> None:
    table, seat = decision.table, decision.known_seat(command.seat)
    own = table.seats_of(decision.player_id)
    if seat in own and table.status != "waiting":
        end_covers(decision, own)
        return
    _check_waiting(table)
    if seat not in own:
        if sitter := table.seats[seat]:
            raise NotNowError(f"{seat.title()} is taken by {sitter.player.name if sitter.player else 'a bot'}.")
        for earlier in own:
            decision.emit(e.Seated(earlier, None))
        own = [seat]
    for taken in own:
        decision.emit(e.Seated(taken, Sitter(decision.player, decision.seed)))
    start_if_full(decision)


def leave(decision: Decision, command: c.Leave) -> None:
    own = decision.own_seats()
    _check_waiting(decision.table)
    for seat in own:
        decision.emit(e.Seated(seat, None))


def assign(decision: Decision, command: c.Assign) -> None:
    table, seat = decision.table, decision.known_seat(command.seat)
    if decision.player_id != table.setup.host.id:
        raise NotYoursError(f"Only the host, {table.setup.host.name}, can change other seats.")
    _check_waiting(table)
    if table.setup.rated and command.to != "open":
        raise InvalidError("A rated game is among people only.")
    decision.emit(e.Seated(seat, _bot(command.to)))
    start_if_full(decision)


def _bot(choice: str) -> Sitter | None:
    return None if choice == "open" else Sitter(bot=int(choice.removeprefix("bot:")))


def _check_waiting(table: Table) -> None:
    if table.status != "waiting":
        raise NotNowError(f"The game {'is over' if table.result else 'has started'}, so the seats are fixed.")


def _check_rated(request: c.OpenTable) -> None:
    choices = list(request.seats.values())
    objections = {
        "bots": any(choice.startswith("bot") for choice in choices),
        "more than one seat for a player": choices.count("me") > 1,
        "a set-up position": request.start is not None,
        "hints": request.hints,
    }
    for what, asked in objections.items():
        if asked:
            raise InvalidError(f"A rated game cannot have {what}.")


def _check_sides(table: Table) -> None:
    """Somebody on both teams could read both teams' chat, so they must be the only person there."""
    people = {player.id for player in table.people.values()}
    if len(people) == 1 and all(table.seats.values()):
        return
    for player in people:
        if len(set(map(table.rules.team_of, table.seats_of(player)))) > 1:
            raise InvalidError("Nobody can sit on both teams of a table that has, or waits for, other people.")
