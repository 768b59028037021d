"""What entrants and organisers can do. Each is one change of the stored tournament; the director does the rest."""

import secrets
from collections.abc import Callable
from functools import partial

from sqlalchemy import Connection

from gammonhall.errors import InvalidError, NotFoundError, NotNowError, NotYoursError, TooManyError
from gammonhall.features.moderation.queries import blocks_among
from gammonhall.features.tournaments import entries, queries, rounds
from gammonhall.features.tournaments.director import Director
from gammonhall.features.tournaments.model import MAX_ORGANISERS, LogLine, Options, Result, Schedule, Tournament
from gammonhall.i18n.words import Text, say
from gammonhall.play.core import Core
from gammonhall.play.players import add_player, check_not_muted, existing, hashed, player_of
from gammonhall.rules import variant
from gammonhall.rules.fair import Seed
from gammonhall.rules.lineup import lineup_of
from gammonhall.runtime import rate_limits
from gammonhall.runtime.rate_limits import HOUR, MINUTE, Rate
from gammonhall.store import news
from gammonhall.store.players import PlayerRow
from gammonhall.table.commands import OpenTable, Seeded
from gammonhall.table.decide import decide_opening
from gammonhall.table.decision import Circumstances, check_engine
from gammonhall.table.ids import table_id
from gammonhall.table.view.public import player_view

TOURNAMENTS = Rate(20, HOUR, say("new tournaments by one player"))
CHANGES = Rate(120, MINUTE, say("requests to a tournament by one player"))

Act = Callable[[Connection, Tournament], object]


class Tournaments:
    def __init__(self, core: Core) -> None:
        self.director = Director(core)
        self._database = core.database
        self._rates = core.rates
        self._now = core.now
        core.hooks.player_removed.append(self._withdraw_everywhere)

    async def create(self, options: Options, organiser: PlayerRow) -> Tournament:
        check_not_muted(organiser, now := self._now())
        _check(options, organiser)
        await self._rates.spend(TOURNAMENTS, organiser.id)
        new_id = table_id(secrets.token_bytes(32))
        tournament = Tournament(id=new_id, options=options, organisers=[organiser.id], created=now, changed=now)
        await self._database.write(lambda connection: queries.save(connection, tournament.model_copy(), now))
        return await self.get(new_id)

    async def get(self, tournament_id: str) -> Tournament:
        return await self._database.read(queries.get, tournament_id)

    async def join(self, tournament_id: str, caller: PlayerRow, partner: str | None, seed: Seeded) -> Tournament:
        def enter(connection: Connection, tournament: Tournament) -> None:
            deciding = {*tournament.organisers, partner or caller.id}
            if any(blocked == caller.id for _, blocked in blocks_among(connection, {caller.id, *deciding})):
                raise NotYoursError(say("The organiser, or that partner, has blocked you."))
            is_new = tournament.waiting.get(caller.id) != partner
            entries.join(tournament, player_of(existing(connection, caller.id)), partner)
            if seed.seed_hash and seed.contribution:
                tournament.contributions[caller.id] = [seed.seed_hash, seed.contribution]
            if partner and is_new and caller.id in tournament.waiting:
                _tell(
                    connection,
                    tournament,
                    partner,
                    say(
                        "{name} would like you as a partner in {tournament}.",
                        name=caller.name,
                        tournament=tournament.options.name,
                    ),
                    about=caller,
                )

        return await self._change(tournament_id, caller, enter)

    async def leave(self, tournament_id: str, caller: PlayerRow) -> Tournament:
        def go(connection: Connection, tournament: Tournament) -> None:
            entrant = tournament.entrant_of(caller.id)
            for partner in set(entrant.players if entrant and not entrant.withdrawn else ()) - {caller.id}:
                _tell(
                    connection,
                    tournament,
                    partner,
                    say(
                        "Your partner {name} has left {tournament}.",
                        name=caller.name,
                        tournament=tournament.options.name,
                    ),
                    about=caller,
                )
            entries.leave(tournament, caller.id)

        return await self._change(tournament_id, caller, go)

    async def claim(self, tournament_id: str, caller: PlayerRow, code: str, address: str) -> Tournament:
        """Use a link's code: take a player's place, or become an organiser."""

        def use(connection: Connection, tournament: Tournament) -> None:
            old = tournament.codes.pop(hashed(code), None)
            if old is None:
                raise NotFoundError(say("This link has been used or replaced. Ask the organiser for a new one."))
            if old:
                entries.substitute(tournament, old, player_of(existing(connection, caller.id)))
                if old != caller.id:
                    tournament.note(LogLine(at=self._now(), what="substituted", players=[old, caller.id]))
                    _tell(
                        connection,
                        tournament,
                        old,
                        say(
                            "{name} has taken your place in {tournament}.",
                            name=caller.name,
                            tournament=tournament.options.name,
                        ),
                        about=caller,
                    )
            elif caller.id not in tournament.organisers:
                tournament.organisers.append(caller.id)
                tournament.note(LogLine(at=self._now(), what="organiser", players=[caller.id]))

        async with self._rates.counting_failure(rate_limits.CLAIMS, address):
            await self._change(tournament_id, caller, use)
        # So that the seat is theirs by the time that they go to it.
        await self.director.attend(tournament_id)
        return await self.get(tournament_id)

    async def start(self, tournament_id: str, caller: PlayerRow) -> Tournament:
        await self._organise(tournament_id, caller, lambda *_: None)
        return await self.director.start_round(tournament_id)

    async def reschedule(self, tournament_id: str, caller: PlayerRow, changes: dict[str, object]) -> Tournament:
        def apply(_: Connection, tournament: Tournament) -> None:
            schedule = Schedule.model_validate(
                tournament.options.model_dump(include=set(Schedule.model_fields)) | changes
            )
            tournament.options = tournament.options.model_copy(update=dict(schedule))
            _check(tournament.options, caller)
            rounds.move_on(tournament, self._now())

        check_not_muted(caller, self._now())
        return await self._organise(tournament_id, caller, apply)

    async def add(self, tournament_id: str, caller: PlayerRow, names: list[str], address: str) -> Tournament:
        """Enter one player, or a pair, who have no device and play on a real board."""

        def enter(connection: Connection, tournament: Tournament) -> None:
            people = [player_of(add_player(connection, name, self._now())) for name in names]
            tournament.no_device += [person.id for person in people]
            for person, partner in zip(people, reversed(people), strict=True):
                entries.join(tournament, person, None if partner is person else partner.id)

        check_not_muted(caller, self._now())
        await self._rates.spend(rate_limits.GUESTS, address, len(names))
        return await self._organise(tournament_id, caller, enter)

    async def remove(self, tournament_id: str, caller: PlayerRow, player_id: str, *, bar: bool) -> Tournament:
        def take_out(connection: Connection, tournament: Tournament) -> None:
            if not (tournament.entrant_of(player_id) or player_id in tournament.waiting):
                raise NotFoundError(say("That player is not in the tournament."))
            entries.leave(tournament, player_id)
            tournament.barred += [player_id] * (bar and player_id not in tournament.barred)
            tournament.note(LogLine(at=self._now(), what="removed", by=caller.id, players=[player_id]))
            _tell(
                connection,
                tournament,
                player_id,
                say("The organiser has taken you out of {tournament}.", tournament=tournament.options.name),
            )

        return await self._organise(tournament_id, caller, take_out)

    async def new_code(self, tournament_id: str, caller: PlayerRow, player_id: str | None) -> str:
        """For a player's place, or with None for another organiser. It replaces any earlier one for the same."""

        def add(_: Connection, tournament: Tournament) -> None:
            if player_id and not tournament.entrant_of(player_id):
                raise NotFoundError(say("That player is not in the tournament."))
            if not player_id and len(tournament.organisers) >= MAX_ORGANISERS:
                raise TooManyError(say("A tournament can have {most} organisers.", most=MAX_ORGANISERS))
            others = {key: whose for key, whose in tournament.codes.items() if whose != (player_id or "")}
            tournament.codes = others | {hashed(code): player_id or ""}

        code = secrets.token_urlsafe(16)
        await self._organise(tournament_id, caller, add)
        return code

    async def enter_result(
        self, tournament_id: str, caller: PlayerRow, round_: int, table: int, team: str, points: int
    ) -> Tournament:
        """`team` is the winner's, "draw" or "void"."""

        def enter(_: Connection, tournament: Tournament) -> None:
            choices = [*tournament.rules.teams, "draw", "void"]
            if team not in choices:
                raise InvalidError(say("The winner is one of {choices}.", choices=", ".join(choices)))
            winner = {choices[0]: 0, choices[1]: 1}.get(team)
            result = Result.model_validate(
                {
                    "winner": winner,
                    "margin": points * (winner is not None),
                    "how": "void" if team == "void" else "entered",
                }
            )
            rounds.enter(tournament, round_, table, result, caller.id, self._now())

        return await self._organise(tournament_id, caller, enter)

    async def move_to_real_board(self, tournament_id: str, caller: PlayerRow, round_: int, table: int) -> Tournament:
        def move(_: Connection, tournament: Tournament) -> None:
            game = rounds.game_at(tournament, round_, table)
            if game.result or None in game.seats.values():
                raise NotNowError(say("Only an unfinished game among people can move to a real board."))
            if not game.real_board:
                game.real_board = True
                tournament.note(LogLine(at=self._now(), what="real_board", by=caller.id, round=round_, table=table))

        return await self._organise(tournament_id, caller, move)

    async def finish(self, tournament_id: str, caller: PlayerRow) -> Tournament:
        return await self._organise(
            tournament_id, caller, lambda _, each: rounds.end_early(each, caller.id, self._now())
        )

    async def _organise(self, tournament_id: str, caller: PlayerRow, act: Act) -> Tournament:
        def checked(connection: Connection, tournament: Tournament) -> None:
            if caller.id not in tournament.organisers and not caller.operator:
                raise NotYoursError(say("Only the organiser can do that."))
            act(connection, tournament)

        return await self._change(tournament_id, caller, checked)

    async def _change(self, tournament_id: str, caller: PlayerRow, act: Act) -> Tournament:
        def change(connection: Connection) -> Tournament:
            queries.change(connection, tournament_id, self._now(), partial(act, connection))
            return queries.get(connection, tournament_id)

        await self._rates.spend(CHANGES, caller.id)
        return await self._database.write(change)

    def _withdraw_everywhere(self, connection: Connection, player_id: str) -> None:
        def withdraw(tournament: Tournament) -> None:
            entries.leave(tournament, player_id)
            # Or their partner could enter the pair again.
            if (entrant := tournament.entrant_of(player_id)) and len(entrant.players) > 1:
                tournament.barred.append(player_id)
            tournament.contributions.pop(player_id, None)

        for tournament_id in queries.ids_of_player(connection, player_id, unfinished=True):
            queries.change(connection, tournament_id, self._now(), withdraw)


def _check(options: Options, organiser: PlayerRow) -> None:
    """Now, so that no round fails to open its tables in front of everybody."""
    rules = variant(options.variant)
    if [len(seats) for seats in rules.teams.values()] not in ([1, 1], [2, 2]):
        raise InvalidError(say("A tournament needs a game of two equal sides."))
    if options.format == "knockout" and options.rounds:
        raise InvalidError(say("A knockout has as many rounds as its entrants need."))
    if options.round_seconds or (options.format == "mixer" and options.fill == "bots"):
        check_engine(rules)
    table = OpenTable(
        seats=dict.fromkeys(lineup_of(rules, options.doubles).seats, "open"),
        **{key: getattr(options, key) for key in ("variant", "clock", "match_to", "cube", "doubles")},
    )
    decide_opening("", table, Circumstances(0.0, player_of(organiser), Seed("")))


def _tell(
    connection: Connection, tournament: Tournament, player_id: str, text: Text, about: PlayerRow | None = None
) -> None:
    """News that names a player says so, and goes when they do."""
    named = about and player_view(player_of(about))
    news.send(
        connection, player_id, "tournament", text, key=f"entry:{tournament.id}", tournament=tournament.id, player=named
    )
