"""Whole games, and the two halves of a training step that touch the sparse first layer."""

from typing import NamedTuple

import numpy as np

from gammonhall.bots.dice import DICE, ROLL_OF_THROW
from gammonhall.bots.pinning.bits import Array
from gammonhall.bots.pinning.board import GOING_ON, WORDS, advance, result
from gammonhall.bots.pinning.features import is_looked_up
from gammonhall.bots.pinning.kernel.jit import entry, inner, integer
from gammonhall.bots.pinning.kernel.judge import (
    Judge,
    changed_inputs,
    forget,
    logit,
    worth,
    write_others_chances,
)
from gammonhall.bots.pinning.kernel.moves import find_plays, play_at
from gammonhall.bots.pinning.kernel.vectors import add_rows, add_to_rows
from gammonhall.bots.pinning.network import BLOCK


class Turns(NamedTuple):
    """What self-play leaves to learn from, one entry per turn."""

    boards: Array
    rolls: Array
    bests: Array
    """The chances after the best play of the roll."""
    targets: Array
    """The TD(λ) estimate of the chances before the roll."""


@inner
def _draw(state: Array, below: int) -> int:
    """SplitMix64: any seed gives a good stream."""
    state[0] += np.uint64(0x9E3779B97F4A7C15)
    mixed = (state[0] ^ state[0] >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    mixed = (mixed ^ mixed >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return integer(mixed >> np.uint64(32)) * below >> 32


@inner
def _roll(state: Array) -> int:
    return integer(ROLL_OF_THROW[_draw(state, integer(36))])


@entry
def random_games(starts: Array, state: Array, plays: Array, child: Array) -> int:
    """Play every board to its end at random, in place, and return the number of turns."""
    turns = 0
    for board in starts:
        while result(board) == GOING_ON:
            roll = _roll(state)
            found = find_plays(board, DICE[roll, 0], DICE[roll, 1], plays)
            advance(board, play_at(plays, _draw(state, found)), child)
            for word in range(WORDS):
                board[word] = child[word]
            turns += 1
    return turns


@inner
def _choose(judge: Judge, board: Array, roll: int, noise: float, state: Array, best: Array) -> int:
    """Write the chances after the best play, and return the play that looks best through the noise."""
    choice, most, appeal = 0, -np.inf, -np.inf
    forget(judge)
    for play in range(find_plays(board, DICE[roll, 0], DICE[roll, 1], judge.plays)):
        advance(board, play_at(judge.plays, play), judge.child)
        ours = 1 - worth(judge, judge.child)
        if ours > most:
            most = ours
            write_others_chances(judge, best)
        blurred = ours + noise * _draw(state, integer(1024)) / 1024
        if blurred > appeal:
            choice, appeal = play, blurred
    return choice


@entry
def self_play(judge: Judge, luck: Array, starts: Array, noises: Array, state: Array, trace: float, turns: Turns) -> int:
    """Play a game from each start, write its turns, and return how many there are.

    A game's noise blurs the choice of play, so that the network also meets positions that good play avoids. The
    targets stay those of the best play. A game stops where a table takes over.
    """
    boards, rolls, bests, targets = turns
    turn, last = 0, len(judge.chances) - 1
    for game in range(len(starts)):
        first = turn
        for word in range(WORDS):
            boards[turn, word] = starts[game, word]
        while turn + 1 < len(boards):
            board = boards[turn]
            if result(board) != GOING_ON or is_looked_up(board, judge.sight):
                break
            rolls[turn] = roll = _roll(state)
            worth(judge, board)
            guess = logit(judge, luck[roll])
            for output in range(last + 1):
                chance = judge.chances[output]
                targets[turn, output] = -chance * (1 - chance) * guess
                if turn > first:
                    targets[turn - 1, last - output] += trace * chance
            choice = _choose(judge, board, roll, noises[game], state, bests[turn])
            for output in range(last + 1):
                targets[turn, output] += bests[turn, output]
            turn += 1
            advance(board, play_at(judge.plays, choice), boards[turn])
        for earlier in range(turn - 2, first - 1, -1):
            for output in range(last + 1):
                targets[earlier, output] -= trace * targets[earlier + 1, last - output]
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
