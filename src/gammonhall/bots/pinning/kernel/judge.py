"""The chances of one board after another.

Boards judged in a row are mostly plays of the same roll and differ in a few inputs, so the first layer's sums are
kept and only the differences added. The second layer reads only the units that are active.
"""

import math
from typing import NamedTuple, Self

import numpy as np

from gammonhall.bots.pinning.bear_off import bear_off_chances, shipped_bear_offs
from gammonhall.bots.pinning.bits import POINTS, Array, lowest, occupied
from gammonhall.bots.pinning.board import GOING_ON, SEAT, START, WORDS, counts_of, result, settled
from gammonhall.bots.pinning.features import (
    MEASURE_SCALE,
    MEASURES,
    PLAIN_PLANES,
    PLANE_WEIGHT,
    PLANES,
    SEAT_MEASURES,
    SEAT_PLANES,
    Sight,
    is_looked_up,
    see_checkers,
    see_team,
)
from gammonhall.bots.pinning.kernel.jit import inner, integer
from gammonhall.bots.pinning.kernel.moves import room_for_plays
from gammonhall.bots.pinning.kernel.vectors import add_rows, positive, rectified_dot
from gammonhall.bots.pinning.measures import measure_seat
from gammonhall.bots.pinning.network import BLOCK, Network, aligned, shares
from gammonhall.bots.pinning.race import RaceTable, race_chance, shipped_table


class Judge(NamedTuple):
    """A network and the room to work with it, for one thread."""

    network: Network
    races: RaceTable
    bear_offs: Array
    sight: Sight
    plane_inputs: Array
    outputs: Array
    """The network's last matrix, with a row for each output."""
    shares: Array
    chances: Array
    """Of the board judged last."""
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
        rows, sight = PLANES * POINTS + MEASURES + network.first.shape[1], network.sight
        return cls(
            network,
            shipped_table(),
            shipped_bear_offs() if network.outputs > 1 else np.zeros((0, 0, 0), np.uint16),
            sight,
            sight.plane_inputs,
            outputs=aligned(network.output.T),
            shares=shares(network.outputs),
            chances=np.zeros(network.outputs),
            planes=np.zeros(PLANES, np.int64),
            measures=np.zeros(sight.measures, np.int64),
            last_planes=np.zeros(PLANES, np.int64),
            last_measures=np.zeros(sight.measures, np.int64),
            rows=np.zeros(rows, np.int64),
            factors=np.zeros(rows, np.float32),
            wide=aligned(network.first[-1]),
            narrow=aligned(network.second[-1]),
            plays=room_for_plays(),
            child=np.zeros(WORDS, np.int64),
        )


@inner
def forget(judge: Judge) -> None:
    """Start the sums afresh, which is quicker than updating them when the next board is quite different."""
    for plane in range(PLANES):
        judge.last_planes[plane] = 0
    for measure in range(len(judge.measures)):
        judge.last_measures[measure] = 0
    bias = judge.network.first[-1]
    for unit in range(len(bias)):
        judge.wide[unit] = bias[unit]


@inner
def _changed_planes(judge: Judge, first: int, end: int, listed: int) -> int:
    count = np.uint64(listed)
    for plane in range(first, end):
        now = judge.planes[plane]
        changed = now ^ judge.last_planes[plane]
        judge.last_planes[plane] = now
        while changed:
            bit = lowest(changed)
            changed &= changed - 1
            judge.rows[count] = judge.plane_inputs[plane] + bit
            judge.factors[count] = (2 * (now >> bit & 1) - 1) * PLANE_WEIGHT[plane]
            count += np.uint64(1)
    return integer(count)


@inner
def changed_inputs(judge: Judge, board: Array) -> int:
    """List in `rows` and `factors` how the inputs differ from the last board's, and return the list's length."""
    planes, measures, rows, factors = judge.planes, judge.measures, judge.rows, judge.factors
    see_checkers(board, judge.sight.seats, planes)
    listed = _changed_planes(judge, integer(0), judge.sight.seats * SEAT_PLANES, integer(0))
    if len(measures) == 0:
        return listed
    for team in range(2):
        terrain = see_team(board, team, planes)
        for seat in range(team, judge.sight.seats, 2):
            start, partner = board[seat * SEAT + START], occupied(counts_of(board, seat ^ 2))
            measure_seat(counts_of(board, seat), start, partner, terrain, measures, seat * SEAT_MEASURES)
    count = np.uint64(_changed_planes(judge, integer(PLAIN_PLANES), integer(PLANES), listed))
    first_measure = len(judge.network.first) - 1 - len(measures)
    for measure in range(len(measures)):
        change = measures[measure] - judge.last_measures[measure]
        judge.last_measures[measure] = measures[measure]
        rows[count], factors[count] = first_measure + measure, np.float32(change) * MEASURE_SCALE[measure]
        count += np.uint64(change != 0)
    return integer(count)


@inner
def _update_layers(judge: Judge, board: Array) -> None:
    first, second, _ = judge.network
    wide, narrow, rows, factors = judge.wide, judge.narrow, judge.rows, judge.factors
    count = changed_inputs(judge, board)
    for at in range(0, len(wide), BLOCK):
        add_rows(wide, first, rows, factors, count, at)
    if len(narrow) == 0:
        return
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


@inner
def logit(judge: Judge, weights: Array) -> float:
    """What an output with these weights makes of the board judged last."""
    total: float = weights[-1]
    for at in range(0, len(judge.wide), BLOCK):
        total += rectified_dot(judge.wide, at, weights, at)
    for at in range(0, len(judge.narrow), BLOCK):
        total += rectified_dot(judge.narrow, at, weights, len(judge.wide) + at)
    return total


@inner
def worth(judge: Judge, board: Array) -> float:
    """Write the `chances` of the team on roll, and return what they are worth, from 0 to 1."""
    chances, ended = judge.chances, result(board)
    if ended != GOING_ON:
        for output in range(len(chances)):
            chances[output] = settled(ended, output, len(chances))
    elif is_looked_up(board, judge.sight):
        if len(chances) == 1:
            chances[0] = race_chance(judge.races, board)
        else:
            chances[0], chances[1], chances[2] = bear_off_chances(judge.bear_offs, board)
    else:
        _update_layers(judge, board)
        for output in range(len(chances)):
            chances[output] = 1 / (1 + math.exp(-np.float64(logit(judge, judge.outputs[output]))))
    total = 0.0
    for output in range(len(chances)):
        total += judge.shares[output] * chances[output]
    return total


@inner
def write_others_chances(judge: Judge, chances: Array) -> None:
    """Those of the team that moved to the board judged last."""
    for output in range(len(chances)):
        chances[output] = 1 - judge.chances[len(chances) - 1 - output]
