"""How each event changes a table. Nothing is decided here, so a stored log always gives the same state."""

from collections.abc import Iterable, Mapping
from typing import assert_never

from msgspec.structs import replace

from gammonhall.rules import Outcome, variant
from gammonhall.rules.fair import game_key
from gammonhall.rules.lineup import lineup_of
from gammonhall.table import events as e
from gammonhall.table import evolve_offers as offers
from gammonhall.table.clock import Clock
from gammonhall.table.limits import GRACE_PER_TURN, RECENT_MESSAGES
from gammonhall.table.state import NOTHING, Conversation, Game, Interval, RematchOffer, Table, Turn, with_entry
from gammonhall.table.values import Message, Player, Setup, Sitter


def opened(setup: Setup, at: float) -> Table:
    rules = variant(setup.variant)
    if setup.rules_version > rules.version:
        raise ValueError(f"This table uses version {setup.rules_version} of the rules, from a newer release.")
    clock = Clock(dict.fromkeys(rules.teams, setup.time_control.initial)) if setup.time_control else None
    lineup, named = lineup_of(rules, setup.doubles), frozenset([setup.host.id])
    return Table(setup, rules, lineup, at, at, named, dict.fromkeys(lineup.seats), clock=clock, pace=setup.pace)


def replay(entries: Iterable[e.Entry], table: Table | None = None) -> Table:
    """The table after these entries of its log, which begin at the first unless a table is given."""
    for entry in entries:
        for event in entry.events:
            if isinstance(event, e.Opened):
                table = opened(event.setup, entry.at)
            elif table:
                table = evolve(table, event, entry.at)
        table = table and acted(table, entry.by, entry.at)
    if table is None:
        raise ValueError("A table's log begins with its opening.")
    return table


def acted(table: Table, player: str | None, at: float) -> Table:
    return replace(table, last_acted={**table.last_acted, player: at}) if player else table


def evolve(table: Table, event: e.Event, at: float) -> Table:
    match event:
        case e.Rolled():
            game = _game(table)
            mover = table.lineup.mover(game.position, game.turn)
            game = replace(game, dice=event.dice, decision=None, mover=mover, began=at, ready=event.ready)
            return _clock_set(replace(table, game=game), at)
        case e.Asked():
            game = _game(table)
            mover = table.lineup.mover(game.position, game.turn)
            game = replace(game, decision="double", mover=mover, began=at, ready=event.ready)
            return _clock_set(replace(table, game=game), at)
        case e.Chose():
            return _chose(table, event, at)
        case e.Played():
            return played(table, event, at, table.rules.parse(event.position))
        case e.Opened():
            return opened(event.setup, at)
        case e.Seated():
            return _seated(table, event.seat, event.sitter, at)
        case e.Reserved():
            table = _seated(_naming(table, event.player), event.seat, None, at)
            return replace(table, reserved={**table.reserved, event.seat: event.player})
        case e.Vacated():
            table = _seated(table, event.seat, None, at)
            return replace(table, vacated={**table.vacated, event.seat: event.vacancy})
        case e.Substituted():
            return _substituted(table, event, at)
        case e.Watching():
            return replace(table, watchers=table.watchers | {event.player})
        case e.Renamed():
            return _renamed(table, event.player)
        case e.Removed():
            return replace(table, seats={**table.seats}, removed=_marked(table.removed, event.player, event.gone))
        case e.Started():
            key, position = game_key(seed for _, seed in table.seeds), table.rules.parse(event.position)
            game = Game(key, event.position, event.opening_rolls, at, position, event.position, table.stakes)
            return replace(table, game=game, changed=at)
        case e.Ended():
            return _ended(table, event, at)
        case e.Excused():
            clock = table.clock and table.clock.started(table.clock.running, event.end, event.start)
            return replace(table, clock=clock)
        case e.Said():
            return _said(_naming(table, event.message.player), event.message)
        case e.Suggested():
            answered = event.suggestion is not None and event.suggestion.hint
            return replace(table, suggestion=event.suggestion, hint_asked=table.hint_asked and not answered)
        case e.HintAsked():
            return replace(table, hint_asked=True)
        case e.WaitSet():
            return replace(table, waiting_teams=_marked(table.waiting_teams, event.team, event.on))
        case e.ResignationSet():
            return offers.resignation_set(table, event)
        case e.TakebackSet():
            return replace(table, takeback=event.request)
        case e.TookBack():
            return _took_back(table, event, at)
        case e.PauseSet():
            return _clock_set(replace(table, pause=event.pause), at)
        case e.CoverSet():
            return _clock_set(replace(table, covers=with_entry(table.covers, event.seat, event.by)), at)
        case e.PaceSet():
            return replace(table, pace=event.pace)
        case e.AutoplaySet():
            return _clock_set(replace(table, autoplay=_marked(table.autoplay, event.seat, event.on)), at)
        case e.PlayoutRequestSet():
            return replace(table, playout_requests=with_entry(table.playout_requests, event.team, event.seat))
        case e.PlayoutProposed():
            return replace(table, playout_proposer=event.seat)
        case e.PlayoutBegan():
            table = replace(_settled(table), played_out_from=_game(table).turn, pause=None)
            return _clock_set(table, at)
        case e.ConcessionSet():
            return offers.concession_set(table, event)
        case e.AcceptanceAsked():
            return replace(table, acceptance=event.seat)
        case e.Contributed():
            interval = table.interval
            interval = interval and replace(interval, seeds={**interval.seeds, event.player: event.seed})
            return replace(table, interval=interval)
        case e.BreakSet():
            interval = table.interval
            interval = interval and replace(interval, held_by=_marked(interval.held_by, event.player, event.on))
            return replace(table, interval=interval)
        case e.MatchStopped():
            return replace(table, match_stopped=True, interval=None, rematch=None)
        case e.RematchAgreed():
            offer = table.rematch
            earlier = offer.seeds if offer and (offer.swap, offer.bot) == (event.swap, event.bot) else NOTHING
            return replace(table, rematch=RematchOffer(event.swap, event.bot, {**earlier, event.player: event.seed}))
        case e.RematchDeclined():
            return replace(table, rematch=None)
        case e.Continued():
            return replace(table, rematch=None, interval=None, next=event.table)
    assert_never(event)


def _game(table: Table) -> Game:
    if table.game is None:
        raise ValueError("This log has a turn before the game's start.")
    return table.game


def _marked(marked: frozenset[str], name: str, on: bool) -> frozenset[str]:
    return marked | {name} if on else marked - {name}


def _settled(table: Table) -> Table:
    """Without what players were asking of each other about the play."""
    table = offers.without_concession(table)
    return replace(table, suggestion=None, hint_asked=False, takeback=None, playout_requests=NOTHING)


def _naming(table: Table, player: Player) -> Table:
    return table if player.id in table.named else replace(table, named=table.named | {player.id})


def _with_seats(table: Table, seats: Mapping[str, Sitter | None]) -> Table:
    people = {seat: sitter.player for seat, sitter in seats.items() if sitter and sitter.player}
    held = {one.id: tuple(seat for seat in people if people[seat].id == one.id) for one in people.values()}
    return replace(table, seats=seats, people=people, held=held)


def _seated(table: Table, seat: str, sitter: Sitter | None, at: float) -> Table:
    """Whatever else is known of a seat changes together with `seats`, so that `is` on those tells of all of it."""
    if sitter and sitter.player:
        table = replace(_naming(table, sitter.player), watchers=table.watchers - {sitter.player.id})
    table = _with_seats(table, {**table.seats, seat: sitter})
    return replace(
        table,
        reserved=with_entry(table.reserved, seat, None),
        vacated=with_entry(table.vacated, seat, None),
        changed=at,
    )


def _substituted(table: Table, event: e.Substituted, at: float) -> Table:
    table = replace(_seated(table, event.seat, event.sitter, at), changed=table.changed)
    last_played = {player: time for player, time in table.last_played.items() if player in table.held}
    if event.sitter.player:
        # Or they would count as away since the game began, and could be claimed against before they reach the table.
        last_played[event.sitter.player.id] = at
    table = replace(table, last_played=last_played, removed=table.removed.intersection(table.held))
    return _clock_set(replace(_settled(table), autoplay=table.autoplay - {event.seat}, rematch=None), at)


def _renamed(table: Table, player: Player) -> Table:
    def current(known: Player) -> Player:
        return player if known.id == player.id else known

    seats = {
        seat: replace(sitter, player=current(sitter.player)) if sitter and sitter.player else sitter
        for seat, sitter in table.seats.items()
    }
    return replace(
        _with_seats(table, seats),
        setup=replace(table.setup, host=current(table.setup.host)),
        reserved={seat: current(invited) for seat, invited in table.reserved.items()},
    )


def _clock_set(table: Table, at: float) -> Table:
    """Running for the team on turn if a person must play or decide, and otherwise for none (T1, M6)."""
    game = table.game
    if table.clock is None or game is None or game.mover is None:
        return table
    team = table.rules.team_of(game.mover) if table.person_to_move and not table.paused_at else None
    return replace(table, clock=table.clock.started(team, max(at, game.ready), at))


def _chose(table: Table, event: e.Chose, at: float) -> Table:
    game, rules, clock = _game(table), table.rules, table.clock and table.clock.stopped(at - event.refund)
    if event.choice != "roll" and (fresh := table.slow_turn):
        clock = Clock(dict.fromkeys(rules.teams, fresh))
    if event.choice == "double":
        taker = table.lineup.decider(game.position, game.turn, "take")
        ready = max(game.ready, at + GRACE_PER_TURN)
        game = replace(game, decision="take", mover=taker, doubled_on=game.turn, began=at, ready=ready)
        table = replace(table, takeback=None)
    elif event.choice == "take" and game.mover:
        game = replace(game, stakes=game.stakes.taken(rules.team_of(game.mover)), taken_on=game.turn)
        table = offers.after_take(table)
    if event.by:
        table = replace(table, last_played={**table.last_played, event.by: at})
    return _clock_set(replace(table, game=game, clock=clock, suggestion=None, hint_asked=False), at)


def played(table: Table, event: e.Played, at: float, position: object) -> Table:
    """`position` is the event's, parsed. Whoever has just decided the play has it at hand, and parsing is slow."""
    game, rules, clock = _game(table), table.rules, table.clock
    if game.dice is None or game.mover is None:
        raise ValueError("This log has a play without a roll.")
    team = rules.team_of(game.mover)
    blocked = rules.why_no_play(game.position, game.dice) if event.play == "pass" else None
    roller = table.lineup.roller(game.position, game.turn)
    turn = Turn(roller, game.mover, game.dice, event.play, event.position, event.by, table.suggestion, blocked)
    if game.taken_on == game.turn:
        turn = replace(turn, doubled_to=game.stakes.value)
    if event.by is None and table.plays_itself:
        turn = replace(turn, automatic=True)
    if fresh := table.slow_turn:
        clock = Clock(dict.fromkeys(rules.teams, fresh))
    elif clock and table.setup.time_control:
        clock = clock.credited(team, table.setup.time_control.increment, at - event.refund)
    game = replace(
        game,
        position=position,
        text=event.position,
        turns=(*game.turns, turn),
        turn=game.turn + 1,
        dice=None,
        mover=None,
        taken_back_at=None,
    )
    if event.play != "pass":
        table = offers.after_play(table, team, event.by)
    if team in table.playout_requests and event.play != "pass":
        table = replace(table, playout_requests=with_entry(table.playout_requests, team, None))
    if event.by and (table.takeback or table.playout_proposer):
        own_proposal = table.playout_proposer in table.lineup.teams[team]
        table = replace(table, takeback=None, playout_proposer=table.playout_proposer if own_proposal else None)
    last_played = {**table.last_played, event.by: at} if event.by else table.last_played
    return replace(table, game=game, clock=clock, last_played=last_played, suggestion=None, hint_asked=False)


def _ended(table: Table, event: e.Ended, at: float) -> Table:
    return replace(
        _settled(table),
        interval=None if event.next_at is None else Interval(event.next_at),
        playout_proposer=None,
        result=Outcome(event.winner, event.points, event.reason),
        ending=event.ending,
        changed=at,
        pause=None,
        watchers=frozenset(),
        game=table.game and replace(table.game, dice=None, decision=None, mover=None),
        clock=table.clock and table.clock.stopped(at),
        covers=NOTHING,
        resignations=NOTHING,
        dropped_resignations=NOTHING,
    )


def _took_back(table: Table, event: e.TookBack, at: float) -> Table:
    game, turn = _game(table), event.turn
    kept = game.turns[: turn - 1]
    text = kept[-1].position if kept else game.start
    taken_back = (*game.taken_back, (turn, game.turns[turn - 1]))
    seen_to = max(game.seen_to, len(game.turns) + (game.dice is not None))
    game = replace(game, position=table.rules.parse(text), text=text, turns=kept, turn=turn, seen_to=seen_to)
    game = replace(game, taken_back=taken_back, taken_back_at=at)
    clock = table.clock and table.clock.charged(event.charged, at)
    return replace(_settled(table), game=game, clock=clock)


def _said(table: Table, message: Message) -> Table:
    earlier = table.chat.get(message.readers, Conversation())
    conversation = Conversation(earlier.count + 1, (*earlier.recent[1 - RECENT_MESSAGES :], message))
    author = message.player.id
    sent = {**table.messages_sent, author: table.messages_sent.get(author, 0) + 1}
    wrote = table.last_wrote
    if author in table.held:
        # An entry may hold many people's messages, and then names no author of its own.
        table = acted(table, author, message.at)
        wrote = wrote if message.readers else {**wrote, author: message.at}
    return replace(table, chat={**table.chat, message.readers: conversation}, messages_sent=sent, last_wrote=wrote)
