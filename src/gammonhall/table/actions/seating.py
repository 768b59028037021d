"""Opening a table, and who sits where before the game starts."""

from collections.abc import Mapping

from gammonhall.errors import InvalidError, NotFoundError, NotNowError, NotYoursError
from gammonhall.i18n.words import named, say
from gammonhall.rules import variant
from gammonhall.rules.lineup import lineup_of
from gammonhall.table import commands as c
from gammonhall.table import events as e
from gammonhall.table.actions.starting import start_if_ready, vacate
from gammonhall.table.actions.turns import end_covers
from gammonhall.table.decision import Circumstances, Decision, check_engine
from gammonhall.table.evolve import opened
from gammonhall.table.state import Table
from gammonhall.table.values import Player, Setup, Sitter, Vacancy


def open_table(table_id: str, request: c.OpenTable, given: Circumstances) -> Decision:
    rules = variant(request.variant)
    if given.player is None or given.seed is None:
        raise NotYoursError(say("Only a person can open a table."))
    lineup = lineup_of(rules, request.doubles)
    if set(request.seats) != set(lineup.seats):
        raise InvalidError(
            say("{game} needs exactly these seats: {choices}.", game=lineup.title, choices=", ".join(lineup.seats))
        )
    if request.cube and not rules.has_cube:
        raise InvalidError(say("{game} is not played with the cube.", game=rules.title))
    if request.hints:
        check_engine(rules)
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
        cube=request.cube,
        pace=request.pace,
        doubles=request.doubles,
    )
    own = [seat for seat, choice in request.seats.items() if choice == "me"]
    if request.names and (len(own) < 2 or not set(request.names) <= set(own)):
        raise InvalidError(say("Seats have names of their own only where several are played on one device."))
    occupants = {
        seat: Sitter(given.player, given.seed, name=request.names.get(seat))
        if seat in own
        else _occupant(choice, given)
        for seat, choice in request.seats.items()
    }
    return open_with(setup, occupants, given)


def open_with(setup: Setup, occupants: Mapping[str, Sitter | Player | None], given: Circumstances) -> Decision:
    """A sitter is seated, and a player invited."""
    decision = Decision(opened(setup, given.now), given)
    decision.emit(e.Opened(setup))
    for seat, occupant in occupants.items():
        if occupant:
            _give(decision, seat, occupant)
    # A match keeps its seats (M1), and nobody would hear a refusal of a game that follows by itself.
    if not setup.earlier:
        _check_sides(decision.table)
        _check_people(decision.table)
    start_if_ready(decision)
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
        if (invited := table.reserved.get(seat)) and invited.id != decision.player_id:
            raise NotYoursError(say("{seat} is reserved for {name}.", seat=named(seat), name=invited.name))
        for earlier, person in {**table.people, **table.reserved}.items():
            if person.id == decision.player_id and earlier != seat:
                decision.emit(e.Seated(earlier, None))
        own = (seat,)
    for taken in own:
        sitter = table.seats[taken]
        decision.emit(e.Seated(taken, Sitter(decision.player, decision.seed, name=sitter.name if sitter else None)))
    _check_people(decision.table)
    start_if_ready(decision)


def leave(decision: Decision, command: c.Leave) -> None:
    decision.own_seats()
    _check_waiting(decision.table)
    vacate(decision, decision.player.id, "left")


def decline_invitation(decision: Decision) -> None:
    _check_waiting(decision.table)
    if all(invited.id != decision.player_id for invited in decision.table.reserved.values()):
        raise NotNowError(say("No seat at this table is reserved for you."))
    vacate(decision, decision.player.id, "declined")


def assign(decision: Decision, command: c.Assign) -> None:
    table, seat = decision.table, decision.known_seat(command.seat)
    if decision.player_id != table.setup.host.id:
        raise NotYoursError(say("Only the host, {name}, can change other seats.", name=table.setup.host.name))
    _check_waiting(table)
    occupant = _occupant(command.to, decision.given)
    if isinstance(occupant, Player) and occupant.id == getattr(table.reserved.get(seat), "id", None):
        return
    if occupant is None and (person := table.people.get(seat) or table.reserved.get(seat)):
        decision.emit(e.Vacated(seat, Vacancy(person, "left" if person.id == decision.player_id else "host")))
    else:
        _give(decision, seat, occupant)
    _check_people(decision.table)
    start_if_ready(decision)


def _occupant(choice: str, given: Circumstances) -> Sitter | Player | None:
    if not choice.startswith(c.INVITED):
        return None if choice == "open" else Sitter(bot=c.bot_level(choice))
    invited = given.invited.get(choice.removeprefix(c.INVITED))
    if invited is None:
        raise NotFoundError(say("There is no such player."))
    if given.player and invited.id == given.player.id:
        raise InvalidError(say("You cannot invite yourself. Take a seat instead."))
    return invited


def _give(decision: Decision, seat: str, occupant: Sitter | Player | None) -> None:
    table = decision.table
    if not isinstance(occupant, Player):
        if occupant and occupant.bot:
            check_engine(table.rules)
        decision.emit(e.Seated(seat, occupant))
    elif any(person.id == occupant.id for person in (*table.people.values(), *table.reserved.values())):
        raise InvalidError(say("{name} already has a seat at this table.", name=occupant.name))
    else:
        decision.emit(e.Reserved(seat, occupant))


def _check_waiting(table: Table) -> None:
    if table.result:
        raise NotNowError(say("The game is over.") if table.game else say("This table has been closed."))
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
    bots = any(sitter and sitter.bot for sitter in table.seats.values())
    if table.setup.rated and bots:
        raise InvalidError(say("A rated game cannot have bots."))
    check_one_kind(table)


def check_one_kind(table: Table, *newcomers: Player) -> None:
    """People and bot accounts are rated apart. A bot account may also open a table for people."""
    kinds = {player.bot for player in (*table.people.values(), *table.reserved.values(), *newcomers)}
    if table.setup.rated and any(kinds) and not (all(kinds) and table.setup.host.bot):
        raise InvalidError(say("A rated game is among people only, or among bot accounts only."))


def _check_sides(table: Table) -> None:
    """Somebody on both teams could read both teams' chat, so they must be the only person there."""
    people = {player.id for player in table.people.values()}
    if len(people) == 1 and all(table.seats.values()):
        return
    for player in people:
        if len(set(map(table.rules.team_of, table.seats_of(player)))) > 1:
            raise InvalidError(say("Nobody can sit on both teams of a table that has, or waits for, other people."))
