"""The winning chance of one board after another.

Boards judged in a row are mostly plays of the same roll and differ in a few inputs, so the first layer's sums are
kept and only the differences added. The second layer reads only the units that are active.
"""

import math
from typing import NamedTuple, Self

import numpy as np

from gammonhall.bots.pinning.bits import Array, lowest, occupied
from gammonhall.bots.pinning.board import GOING_ON, SEAT, START, WORDS, counts_of, in_contact, result
from gammonhall.bots.pinning.features import (
    FIRST_MEASURE,
    INPUTS,
    MEASURE_SCALE,
    MEASURES,
    PLAIN_INPUTS,
    PLANE_INPUT,
    PLANES,
    SEAT_MEASURES,
    see_checkers,
    see_team,
)
from gammonhall.bots.pinning.kernel.jit import inner, integer
from gammonhall.bots.pinning.kernel.moves import room_for_plays
from gammonhall.bots.pinning.kernel.vectors import add_rows, positive, rectified_dot
from gammonhall.bots.pinning.measures import measure_seat
from gammonhall.bots.pinning.network import BLOCK, Network, aligned
from gammonhall.bots.pinning.race import RaceTable, race_chance, shipped_table


class Judge(NamedTuple):
    """A network and the room to work with it, for one thread."""

    network: Network
    races: RaceTable
    planes: Array
    measures: Array
    last_planes: Array
    last_measures: Array
    rows: Array
    factors: Array
    wide: Array
    narrow: Array
    plays: Array
    child: Array

    @classmethod
    def of(cls, network: Network) -> Self:
        rows = 2 * INPUTS + network.first.shape[1]
        return cls(
            network,
            shipped_table(),
            planes=np.zeros(PLANES, np.int64),
            measures=np.zeros(MEASURES, np.int64),
            last_planes=np.zeros(PLANES, np.int64),
            last_measures=np.zeros(MEASURES, np.int64),
            rows=np.zeros(rows, np.int64),
            factors=np.zeros(rows, np.float32),
            wide=aligned(network.first[-1]),
            narrow=aligned(network.second[-1]),
            plays=room_for_plays(),
            child=np.zeros(WORDS, np.int64),
        )


@inner
def is_plain(judge: Judge) -> bool:
    return len(judge.network.first) == PLAIN_INPUTS + 1


@inner
def forget(judge: Judge) -> None:
    """Start the sums afresh, which is quicker than updating them when the next board is quite different."""
    for plane in range(PLANES):
        judge.last_planes[plane] = 0
    for measure in range(MEASURES):
        judge.last_measures[measure] = 0
    bias = judge.network.first[-1]
    for unit in range(len(bias)):
        judge.wide[unit] = bias[unit]


@inner
def changed_inputs(judge: Judge, board: Array) -> int:
    """List in `rows` and `factors` how the inputs differ from the last board's, and return the list's length."""
    planes, measures, rows, factors = judge.planes, judge.measures, judge.rows, judge.factors
    see_checkers(board, planes)
    for team in range(0 if is_plain(judge) else 2):
        terrain = see_team(board, team, planes)
        for seat in range(team, 4, 2):
            start, partner = board[seat * SEAT + START], occupied(counts_of(board, seat ^ 2))
            measure_seat(counts_of(board, seat), start, partner, terrain, measures, seat * SEAT_MEASURES)
    count, one = np.uint64(0), np.uint64(1)
    for plane in range(PLANES):
        now = planes[plane]
        changed = now ^ judge.last_planes[plane]
        judge.last_planes[plane] = now
        while changed:
            bit = lowest(changed)
            changed &= changed - 1
            rows[count], factors[count] = PLANE_INPUT[plane] + bit, 2 * (now >> bit & 1) - 1
            count += one
    for measure in range(0 if is_plain(judge) else MEASURES):
        change = measures[measure] - judge.last_measures[measure]
        judge.last_measures[measure] = measures[measure]
        rows[count], factors[count] = FIRST_MEASURE + measure, np.float32(change) * MEASURE_SCALE[measure]
        count += np.uint64(change != 0)
    return integer(count)


@inner
def _logit(judge: Judge, board: Array) -> float:
    first, second, output = judge.network
    wide, narrow, rows, factors = judge.wide, judge.narrow, judge.rows, judge.factors
    count = changed_inputs(judge, board)
    logit: float = output[-1, 0]
    for at in range(0, len(wide), BLOCK):
        add_rows(wide, first, rows, factors, count, at)
        logit += rectified_dot(wide, at, output, at)
    if len(narrow) == 0:
        return logit
    active = np.uint64(0)
    for at in range(0, len(wide), BLOCK):
        units = positive(wide, at)
        while units:
            unit = np.uint64(at + lowest(units))
            units &= units - 1
            rows[active], factors[active] = unit, wide[unit]
            active += np.uint64(1)
    rows[active], factors[active] = len(wide), 1
    for at in range(len(narrow)):
        narrow[at] = 0
    for at in range(0, len(narrow), BLOCK):
        add_rows(narrow, second, rows, factors, integer(active) + 1, at)
        logit += rectified_dot(narrow, at, output, len(wide) + at)
    return logit


@inner
def chance(judge: Judge, board: Array) -> float:
    """The winning chance of the team on roll, a draw counting half."""
    ended: float = result(board)
    if ended != GOING_ON:
        return ended
    if not (in_contact(board) or is_plain(judge)):
        return float(race_chance(judge.races, board))
    return 1 / (1 + math.exp(-np.float64(_logit(judge, board))))
