"""Opening a table, and who sits where before the game starts."""

from collections.abc import Mapping

from gammonhall.errors import InvalidError, NotNowError, NotYoursError
from gammonhall.i18n.words import named, say
from gammonhall.rules import variant
from gammonhall.table import commands as c
from gammonhall.table import events as e
from gammonhall.table.actions.turns import end_covers, start_if_full
from gammonhall.table.decision import Circumstances, Decision
from gammonhall.table.evolve import opened
from gammonhall.table.state import Table
from gammonhall.table.values import Setup, Sitter


def open_table(table_id: str, request: c.OpenTable, given: Circumstances) -> Decision:
    rules = variant(request.variant)
    if given.player is None or given.seed is None:
        raise NotYoursError(say("Only a person can open a table."))
    if set(request.seats) != set(rules.seats):
        raise InvalidError(
            say("{game} needs exactly these seats: {choices}.", game=rules.title, choices=", ".join(rules.seats))
        )
    if request.match_to and not rules.has_matches:
        raise InvalidError(say("{game} is not played in matches.", game=rules.title))
    if request.rated:
        _check_rated(request)
    start = None if request.start is None else rules.parse(request.start)
    if start is not None and rules.outcome(start):
        raise InvalidError(say("The game is already over in {start}.", start=start))
    setup = Setup(
        table_id,
        rules.name,
        rules.version,
        given.player,
        given.seed,
        request.clock.control if request.clock else None,
        None if start is None else str(start),
        request.rated,
        request.hints,
        request.public,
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
    _check_people(decision.table)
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
        if person := table.people.get(seat):
            raise NotNowError(say("{seat} is taken by {name}.", seat=named(seat), name=person.name))
        if table.seats[seat]:
            raise NotNowError(say("{seat} is taken by a bot.", seat=named(seat)))
        for earlier in own:
            decision.emit(e.Seated(earlier, None))
        own = (seat,)
    for taken in own:
        decision.emit(e.Seated(taken, Sitter(decision.player, decision.seed)))
    _check_people(decision.table)
    start_if_full(decision)


def leave(decision: Decision, command: c.Leave) -> None:
    own = decision.own_seats()
    _check_waiting(decision.table)
    for seat in own:
        decision.emit(e.Seated(seat, None))


def assign(decision: Decision, command: c.Assign) -> None:
    table, seat = decision.table, decision.known_seat(command.seat)
    if decision.player_id != table.setup.host.id:
        raise NotYoursError(say("Only the host, {name}, can change other seats.", name=table.setup.host.name))
    _check_waiting(table)
    if table.setup.rated and command.to != "open":
        raise InvalidError(say("A rated game is among people only."))
    decision.emit(e.Seated(seat, _bot(command.to)))
    start_if_full(decision)


def _bot(choice: str) -> Sitter | None:
    return None if choice == "open" else Sitter(bot=int(choice.removeprefix("bot:")))


def _check_waiting(table: Table) -> None:
    if table.result:
        raise NotNowError(say("The game is over."))
    if table.game:
        raise NotNowError(say("The game has started, so the seats are fixed."))


def _check_rated(request: c.OpenTable) -> None:
    choices = list(request.seats.values())
    objections = {
        say("A rated game cannot have bots."): any(choice.startswith("bot") for choice in choices),
        say("A rated game cannot have more than one seat for a player."): choices.count("me") > 1,
        say("A rated game cannot have a set-up position."): request.start is not None,
        say("A rated game cannot have hints."): request.hints,
    }
    for objection, asked in objections.items():
        if asked:
            raise InvalidError(objection)


def _check_people(table: Table) -> None:
    if table.setup.rated and any(player.bot for player in table.people.values()):
        raise InvalidError(say("A rated game is among people only."))


def _check_sides(table: Table) -> None:
    """Somebody on both teams could read both teams' chat, so they must be the only person there."""
    people = {player.id for player in table.people.values()}
    if len(people) == 1 and all(table.seats.values()):
        return
    for player in people:
        if len(set(map(table.rules.team_of, table.seats_of(player)))) > 1:
            raise InvalidError(say("Nobody can sit on both teams of a table that has, or waits for, other people."))
