"""The compiled part of a `Batch`.

A board forgets the order of rolls once a seat has finished, so each game also has a `circle` of two bits. The lower is
set if the roll is that of a team's second seat (Bronze or Gold), and the higher if the next one is.
"""

from gammonhall.bots.pinning.bits import POINTS, Array, Counts, beyond, checkers, lowest, occupied
from gammonhall.bots.pinning.board import PINNED, SEAT, START, WORDS, advance, counts_of, result
from gammonhall.bots.pinning.kernel.jit import entry, inner
from gammonhall.bots.pinning.kernel.moves import find_plays, play_at
from gammonhall.rules.team_gammon.position import CHECKERS, STARTS

MOST_PLAYS = 330
"""Four moves shared out among eight checkers."""
_PLACES = POINTS + 1
_SEAT_WIDTH = 2 * _PLACES + 4
WIDTH = 4 * _SEAT_WIDTH
_SECOND_START = 1 << STARTS[1] - 1


@inner
def _is_second(board: Array, seat: int) -> int:
    return 1 if board[seat * SEAT + START] == _SECOND_START else 0


@inner
def _turned(circle: int) -> int:
    return circle >> 1 | (~circle & 1) << 1


@inner
def _write_checkers(counts: Counts, points: int, row: Array, at: int) -> None:
    while points:
        bit = lowest(points)
        points &= points - 1
        ones, twos, fours, eights = beyond(counts, bit)
        row[at + POINTS - 1 - bit] = ones & 1 | (twos & 1) << 1 | (fours & 1) << 2 | (eights & 1) << 3
    row[at + POINTS] = CHECKERS - checkers(counts)


@inner
def _flip_pins(board: Array, team: int, points: int, row: Array) -> None:
    while points:
        bit = lowest(points)
        points &= points - 1
        seat = 2 * team + (_is_second(board, team) ^ ~occupied(counts_of(board, team)) >> bit & 1)
        row[seat * _SEAT_WIDTH + _PLACES + POINTS - 1 - bit] ^= 1


@inner
def _observe(board: Array, circle: int, row: Array) -> None:
    """As `agents.observation.encode` does."""
    for at in range(WIDTH):
        row[at] = 0
    for seat in range(4):
        team, later, counts = seat & 1, seat >> 1, counts_of(board, seat)
        _write_checkers(counts, occupied(counts), row, (2 * team + (_is_second(board, team) ^ later)) * _SEAT_WIDTH)
        row[(2 * team + (circle >> team & 1 ^ later)) * _SEAT_WIDTH + 2 * _PLACES + seat] = 1
    for team in range(2):
        _flip_pins(board, team, board[PINNED + team], row)


@entry
def list_plays(boards: Array, circles: Array, dice: Array, plays: Array, offsets: Array) -> None:
    """A new game, whose circle is -1, gets the one of its board."""
    for game in range(len(boards)):
        board, one, other = boards[game], dice[game, 0], dice[game, 1]
        if circles[game] < 0:
            circles[game] = _is_second(board, 0) | _is_second(board, 1) << 1
        offsets[game + 1] = offsets[game] + find_plays(board, max(one, other), min(one, other), plays[offsets[game] :])


@entry
def observe(boards: Array, circles: Array, rows: Array) -> None:
    for game in range(len(boards)):
        _observe(boards[game], circles[game], rows[game])


@entry
def observe_plays(boards: Array, circles: Array, plays: Array, offsets: Array, child: Array, rows: Array) -> None:
    """A roll's plays differ only in the mover's checkers and in what they pin, so each row is the last one, mended."""
    for game in range(len(boards)):
        board, first = boards[game], offsets[game]
        mover = (2 + _is_second(board, 0)) * _SEAT_WIDTH
        advance(board, play_at(plays, first), child)
        _observe(child, _turned(circles[game]), rows[first])
        for nth in range(first + 1, offsets[game + 1]):
            old, new, pinned = play_at(plays, nth - 1), play_at(plays, nth), child[PINNED]
            last, row = rows[nth - 1], rows[nth]
            for at in range(WIDTH):
                row[at] = last[at]
            advance(board, new, child)
            _write_checkers(new, old[0] ^ new[0] | old[1] ^ new[1] | old[2] ^ new[2] | old[3] ^ new[3], row, mover)
            _flip_pins(child, 0, pinned ^ child[PINNED], row)


@entry
def make_plays(boards: Array, circles: Array, plays: Array, chosen: Array, child: Array, results: Array) -> None:
    for game in range(len(boards)):
        advance(boards[game], play_at(plays, chosen[game]), child)
        for word in range(WORDS):
            boards[game, word] = child[word]
        circles[game], results[game] = _turned(circles[game]), result(child)
