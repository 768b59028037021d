"""The network's inputs as a sparse matrix, for training: six in seven of them are zero."""

from typing import NamedTuple, Self

import numpy as np

from gammonhall.bots.pinning.bits import Array
from gammonhall.bots.pinning.features import MEASURES
from gammonhall.bots.pinning.kernel.jit import entry, inner
from gammonhall.bots.pinning.kernel.judge import Judge, changed_inputs, forget
from gammonhall.bots.pinning.kernel.vectors import add_rows
from gammonhall.bots.pinning.network import BLOCK, aligned

_MOST_INPUTS = 48 + 2 * 24 + MEASURES + 1


class Sparse(NamedTuple):
    """For each row: the columns that are not zero, their values, and how many they are."""

    columns: Array
    values: Array
    counts: Array

    @classmethod
    def empty(cls, rows: int, most: int) -> Self:
        return cls(np.empty((rows, most), np.int64), np.empty((rows, most), np.float32), np.zeros(rows, np.int64))

    def times(self, matrix: Array) -> Array:
        product = aligned(np.broadcast_to(0, (len(self.counts), matrix.shape[1])))
        _multiply(self, matrix, product)
        return product


@entry
def _multiply(sparse: Sparse, matrix: Array, product: Array) -> None:
    for at in range(0, matrix.shape[1], BLOCK):
        for row in range(len(product)):
            add_rows(product[row], matrix, sparse.columns[row], sparse.values[row], sparse.counts[row], at)


@inner
def _append(sparse: Sparse, row: int, column: int, value: float) -> None:
    at = sparse.counts[row]
    sparse.columns[row, at], sparse.values[row, at], sparse.counts[row] = column, value, at + 1


@entry
def _list_inputs(judge: Judge, boards: Array, by_board: Sparse, by_input: Sparse) -> None:
    for board in range(len(boards)):
        forget(judge)
        count = changed_inputs(judge, boards[board])
        judge.rows[count], judge.factors[count] = len(judge.network.first) - 1, 1
        for nth in range(count + 1):
            _append(by_board, board, judge.rows[nth], judge.factors[nth])
            _append(by_input, judge.rows[nth], board, judge.factors[nth])


def sparse_inputs(judge: Judge, boards: Array) -> tuple[Sparse, Sparse]:
    """A row for each board, which ends in a 1 for the bias; and the same, transposed."""
    # Up to five planes of one board add up in one input.
    both = Sparse.empty(len(boards), _MOST_INPUTS), Sparse.empty(len(judge.network.first), 5 * len(boards) + 8)
    _list_inputs(judge, boards, *both)
    return both
