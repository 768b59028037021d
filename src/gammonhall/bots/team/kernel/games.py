"""Whole games, and the two halves of a training step that touch the sparse first layer."""

import numpy as np

from gammonhall.bots.team.bits import Array
from gammonhall.bots.team.board import GOING_ON, WORDS, advance, in_contact, result
from gammonhall.bots.team.kernel.jit import entry, inner
from gammonhall.bots.team.kernel.judge import Judge, chance, changed_inputs, forget, is_plain
from gammonhall.bots.team.kernel.moves import find_plays, play_at
from gammonhall.bots.team.kernel.vectors import add_rows, add_to_rows
from gammonhall.bots.team.network import BLOCK

LONGEST_GAME = 400


@inner
def _draw(state: Array, below: int) -> int:
    """SplitMix64: any seed gives a good stream."""
    state[0] += np.uint64(0x9E3779B97F4A7C15)
    mixed = (state[0] ^ state[0] >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    mixed = (mixed ^ mixed >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return np.int64(mixed >> np.uint64(32)) * below >> 32


@inner
def _roll_and_find_plays(state: Array, board: Array, plays: Array) -> int:
    throw = _draw(state, np.int64(36))
    one, other = throw // 6 + 1, throw % 6 + 1
    return find_plays(board, max(one, other), min(one, other), plays)


@entry
def random_games(starts: Array, state: Array, plays: Array, child: Array) -> int:
    """Play every board to its end at random, in place, and return the number of turns."""
    turns = 0
    for board in starts:
        while result(board) == GOING_ON:
            found = _roll_and_find_plays(state, board, plays)
            advance(board, play_at(plays, _draw(state, found)), child)
            for word in range(WORDS):
                board[word] = child[word]
            turns += 1
    return turns


@entry
def self_play(
    judge: Judge, starts: Array, noises: Array, state: Array, trace: float, boards: Array, targets: Array, picked: Array
) -> int:
    """Play a game from each start, write its boards with their TD(λ) targets, and return how many there are.

    A game's noise blurs the choice of play, so that the network also meets positions that good play avoids. The
    targets stay those of the best play. A game stops at a race, unless the network has to learn races too.
    """
    turn = 0
    for game in range(len(starts)):
        first = turn
        for word in range(WORDS):
            boards[turn, word] = starts[game, word]
        while turn - first < LONGEST_GAME and turn + 1 < len(boards):
            board = boards[turn]
            if result(board) != GOING_ON or not (in_contact(board) or is_plain(judge)):
                break
            forget(judge)
            best, choice, appeal = 0.0, 0, -np.inf
            for play in range(_roll_and_find_plays(state, board, judge.plays)):
                advance(board, play_at(judge.plays, play), judge.child)
                win = 1 - chance(judge, judge.child)
                best = max(best, win)
                blurred = win + noises[game] * _draw(state, np.int64(1024)) / 1024
                if blurred > appeal:
                    choice, appeal, picked[turn] = play, blurred, win
            targets[turn] = best
            turn += 1
            advance(board, play_at(judge.plays, choice), boards[turn])
        for earlier in range(turn - 2, first - 1, -1):
            targets[earlier] += trace * (1 - targets[earlier + 1] - picked[earlier])
    return turn


@entry
def first_sums(judge: Judge, boards: Array, rows: Array, factors: Array, counts: Array, sums: Array) -> None:
    """Write each board's first-layer sums, and the list of its inputs for `first_gradient`."""
    for sample in range(len(boards)):
        forget(judge)
        count = changed_inputs(judge, boards[sample])
        judge.rows[count], judge.factors[count] = len(judge.network.first) - 1, 1
        counts[sample] = count + 1
        for nth in range(count + 1):
            rows[sample, nth], factors[sample, nth] = judge.rows[nth], judge.factors[nth]
        for at in range(0, sums.shape[1], BLOCK):
            add_rows(sums[sample], judge.network.first, judge.rows, judge.factors, count + 1, at)


@entry
def first_gradient(errors: Array, rows: Array, factors: Array, counts: Array, gradient: Array) -> None:
    for at in range(0, errors.shape[1], BLOCK):
        for sample in range(len(errors)):
            add_to_rows(errors[sample], gradient, rows[sample], factors[sample], counts[sample], at)
