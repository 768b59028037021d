"""Legal plays. The open points stay the same through a turn, so a play is just where the mover's checkers end."""

import numpy as np

from gammonhall.bots.pinning.bits import HOME, Array, Counts, beyond, checkers, occupied, step
from gammonhall.bots.pinning.board import counts_of, held, open_to, sources
from gammonhall.bots.pinning.kernel.jit import inner, integer

MOST_PLAYS = 3060
"""Four moves shared out among fifteen checkers."""


def room_for_plays() -> Array:
    return np.empty((MOST_PLAYS + 1, 4), np.int64)


@inner
def play_at(plays: Array, at: int) -> Counts:
    return plays[at, 0], plays[at, 1], plays[at, 2], plays[at, 3]


@inner
def _put(plays: Array, at: int, counts: Counts) -> None:
    plays[at, 0], plays[at, 1], plays[at, 2], plays[at, 3] = counts


@inner
def _add_if_new(plays: Array, found: int, counts: Counts) -> int:
    for at in range(found):
        if plays[at, 0] == counts[0] and play_at(plays, at) == counts:
            return found
    _put(plays, found, counts)
    return found + 1


@inner
def _two_dice(start: Counts, pinned: int, landings: int, high: int, low: int, plays: Array) -> int:
    found = integer(0)
    # Unless a checker can come off, the order of the dice matters only to one that uses both.
    may_bear_off = checkers(beyond(start, HOME)) < 2
    for first_die, second_die in ((high, low), (low, high)):
        firsts = sources(occupied(start), pinned, landings, first_die)
        while firsts:
            first = firsts & -firsts
            firsts ^= first
            halfway = step(start, first, first_die)
            seconds = sources(occupied(halfway), pinned, landings, second_die)
            if first_die == low and not may_bear_off:
                seconds &= first >> low
            while seconds:
                second = seconds & -seconds
                seconds ^= second
                found = _add_if_new(plays, found, step(halfway, second, second_die))
    for die in (high, low):
        if found:
            break
        firsts = sources(occupied(start), pinned, landings, die)
        while firsts:
            _put(plays, found, step(start, firsts & -firsts, die))
            firsts &= firsts - 1
            found += 1
    return found


@inner
def _keep(plays: Array, found: int, most: int, moves: int, counts: Counts) -> tuple[int, int]:
    """Keep a play unless another uses more dice (G3)."""
    if moves < most:
        return found, most
    at = found if moves == most else 0
    _put(plays, at, counts)
    return at + 1, moves


@inner
def _double(start: Counts, pinned: int, landings: int, die: int, plays: Array) -> int:
    """No move starts farther back than the one before it, which finds every result exactly once."""
    found, most = integer(0), integer(0)
    firsts = sources(occupied(start), pinned, landings, die)
    while firsts:
        first = firsts & -firsts
        firsts ^= first
        one = step(start, first, die)
        found, most = _keep(plays, found, most, integer(1), one)
        seconds = sources(occupied(one), pinned, landings, die) & 2 * first - 1
        while seconds:
            second = seconds & -seconds
            seconds ^= second
            two = step(one, second, die)
            found, most = _keep(plays, found, most, integer(2), two)
            thirds = sources(occupied(two), pinned, landings, die) & 2 * second - 1
            while thirds:
                third = thirds & -thirds
                thirds ^= third
                three = step(two, third, die)
                found, most = _keep(plays, found, most, integer(3), three)
                fourths = sources(occupied(three), pinned, landings, die) & 2 * third - 1
                while fourths:
                    found, most = _keep(plays, found, most, integer(4), step(three, fourths & -fourths, die))
                    fourths &= fourths - 1
    return found


@inner
def find_plays(board: Array, high: int, low: int, plays: Array) -> int:
    """Write every distinct play, or else the pass, and return their number. Dice of 0 give only the pass."""
    start, pinned, landings = counts_of(board, 0), held(board, 0), open_to(board, 0)
    if high == 0:
        found = integer(0)
    elif high == low:
        found = _double(start, pinned, landings, high, plays)
    else:
        found = _two_dice(start, pinned, landings, high, low, plays)
    if not found:
        _put(plays, found, start)
    return max(found, 1)
