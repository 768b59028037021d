"""Whole games: at random, and by a network against itself."""

from typing import NamedTuple

import numpy as np

from gammonhall.bots.dice import DICE, ROLL_OF_THROW
from gammonhall.bots.pinning.bits import Array
from gammonhall.bots.pinning.board import GOING_ON, WORDS, advance, result
from gammonhall.bots.pinning.features import is_looked_up
from gammonhall.bots.pinning.kernel.jit import entry, inner, integer
from gammonhall.bots.pinning.kernel.judge import Judge, forget, worth, write_others_chances
from gammonhall.bots.pinning.kernel.moves import find_plays, play_at


class Games(NamedTuple):
    """What self-play is to play, one entry per game."""

    starts: Array
    noises: Array
    """Blur the choice of play, so that the network also meets positions that good play avoids."""
    margins: Array
    """A game stops once its worth is this near to either end of the scale, where there is little left to learn."""


class Turns(NamedTuple):
    """What self-play writes, one entry per turn."""

    boards: Array
    rolls: Array
    seen: Array
    """The chances before the roll."""
    bests: Array
    """Those after its best play."""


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
def self_play(judge: Judge, games: Games, state: Array, turns: Turns, lengths: Array) -> None:
    """Play the games, at most until a table takes over. Write their turns in a row, and how many each has."""
    starts, noises, margins = games
    boards, rolls, seen, bests = turns
    turn = 0
    for game in range(len(starts)):
        first = turn
        for word in range(WORDS):
            boards[turn, word] = starts[game, word]
        while turn + 1 < len(boards):
            board = boards[turn]
            if result(board) != GOING_ON or is_looked_up(board, judge.sight):
                break
            forget(judge)
            if abs(worth(judge, board) - 0.5) > 0.5 - margins[game]:
                break
            for output in range(len(judge.chances)):
                seen[turn, output] = judge.chances[output]
            rolls[turn] = roll = _roll(state)
            choice = _choose(judge, board, roll, noises[game], state, bests[turn])
            turn += 1
            advance(board, play_at(judge.plays, choice), boards[turn])
        lengths[game] = turn - first
