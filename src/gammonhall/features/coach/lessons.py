"""What each player takes from a reviewed game: figures for their form, and their worst mistakes as cards."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from heapq import nlargest
from typing import NamedTuple

import msgspec
from sqlalchemy import Connection

from gammonhall.analysis.model import THRESHOLDS, JudgedCube, JudgedTurn
from gammonhall.analysis.review import costs_by_kind
from gammonhall.features.coach import form, practice
from gammonhall.features.coach.puzzle import CHOICES, Puzzle, stored
from gammonhall.features.reviews.jobs import Reviewed
from gammonhall.store.players import lock_in_order
from gammonhall.store.writer import Work
from gammonhall.table.state import Table

CARDS_A_GAME = 3
LEAST_LOSS = THRESHOLDS["error"]


class _Lesson(NamedTuple):
    performance: form.Performance
    cards: list[practice.NewCard]


def learn_from(game: Reviewed) -> Work:
    people = {person.id for person in game.table.people.values() if not person.bot}
    return partial(_keep, lessons={player: _lesson(game, player) for player in people})


def _keep(connection: Connection, lessons: dict[str, _Lesson]) -> None:
    for player_id in lock_in_order(connection, lessons):
        performance, cards = lessons[player_id]
        # A review that is renewed must not bring back what has been practised or put aside.
        if performance.decisions and form.keep(connection, performance):
            practice.add(connection, player_id, cards)


def _lesson(game: Reviewed, player_id: str) -> _Lesson:
    table, review, setup = game.table, game.review, game.table.setup
    seats = [seat for seat in table.seats_of(player_id) if not _is_a_friends(table, seat)]
    kinds: dict[str, tuple[int, float]] = defaultdict(lambda: (0, 0.0))
    for seat in seats:
        for kind, (count, loss) in costs_by_kind(review, seat).items():
            kinds[kind] = kinds[kind][0] + count, kinds[kind][1] + loss
    performance = form.Performance(
        player_id,
        setup.id,
        table.lineup.name,
        table.changed,
        setup.public or setup.rated,
        sum(review.seats[seat].decisions for seat in seats),
        sum(review.seats[seat].loss for seat in seats),
        msgspec.json.encode(kinds).decode(),
    )
    mistakes = (judged for judged in _decided_by(game, player_id, seats) if judged.loss >= LEAST_LOSS)
    worst = nlargest(CARDS_A_GAME, mistakes, key=lambda judged: judged.loss)
    return _Lesson(performance, [_card(game, judged) for judged in worst])


def _is_a_friends(table: Table, seat: str) -> bool:
    """On a shared device, a seat that has been given somebody else's name."""
    sitter = table.seats[seat]
    return bool(sitter and sitter.player and sitter.name not in (None, sitter.player.name))


def _decided_by(game: Reviewed, player_id: str, seats: list[str]) -> Iterator[JudgedTurn | JudgedCube]:
    """Also what they played for an absent partner, and not what a partner or a bot played for them."""
    assert game.table.game
    for judged, turn in zip(game.review.turns, game.table.game.turns, strict=True):
        if turn.by == player_id and not _is_a_friends(game.table, judged.mover):
            yield judged
    yield from (judged for judged in game.review.cube if judged.seat in seats)


def _card(game: Reviewed, judged: JudgedTurn | JudgedCube) -> practice.NewCard:
    record, turn = game.record, judged.turn
    name, position = record.rules.name, str(record.positions[turn - 1])
    if isinstance(judged, JudgedTurn):
        made = judged.play
        puzzle = Puzzle(name, position, judged.dice, judged.best, game.losses[turn - 1], record.stakes[turn])
    else:
        made, doubles = judged.choice, judged.choice in CHOICES["double"]
        losses = [judged.loss * (choice == made) for choice in CHOICES["double" if doubles else "take"]]
        stakes = record.stakes[turn - 1]
        puzzle = Puzzle(
            name, position, None, judged.best, losses, stakes, "double" if doubles else "take", judged.reasons
        )
    return practice.NewCard(puzzle.id, game.table.setup.id, turn, made, game.table.changed, stored(puzzle))
