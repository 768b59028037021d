"""All that is asked of bgsage.

Its own search and cube decisions are not used. They read the weights from disk for each decision and always take two
threads, and they know neither a match without the cube nor a highest cube.
"""

from typing import Any, NamedTuple, Self

import bgbot_cpp
import bgsage

from gammonhall.bots.dice import ROLLS
from gammonhall.rules.gammon.position import Position, opposite
from gammonhall.rules.gammon.stacks import BAR, HOME_POINTS

Board = list[int]
"""By one side's numbers, its own checkers above 0 and the other's below; at 25 its bar, and at 0 the other's."""
Chances = tuple[float, ...]
"""As in `Evaluation.chances`."""

THROWS = 36
ROLLOUT_TURNS = 11


class Prices(NamedTuple):
    """What each larger result adds, where turning a plain loss into a plain win is 1. By default, for points."""

    gammon: float = 0.5
    backgammon: float = 0.5
    lost_gammon: float = 0.5
    lost_backgammon: float = 0.5

    def opposed(self) -> Self:
        return type(self)(self.lost_gammon, self.lost_backgammon, self.gammon, self.backgammon)

    def of(self, move: Any) -> float:
        odds = move.probs
        gained: float = odds.win + self.gammon * odds.gammon_win + self.backgammon * odds.backgammon_win
        lost: float = self.lost_gammon * odds.gammon_loss + self.lost_backgammon * odds.backgammon_loss
        return gained - lost


def board_of(position: Position, side: int) -> Board:
    board = [0] * (BAR + 1)
    for point in position.checkers[side]:
        board[point] += 1
    for point in position.checkers[1 - side]:
        board[opposite(point)] += 1 if point == BAR else -1
    return board


def match_chance(ours: int, theirs: int, past_crawford: bool) -> float:
    """Before a game with the cube. bgsage calls the flag `is_crawford`, and means the game before."""
    return float(bgbot_cpp.get_met(ours, theirs, past_crawford))


class Sage:
    def __init__(self) -> None:
        self._glance = bgsage.BgBotAnalyzer(eval_level="1ply", cubeful=False)

    def outlook(self, position: Position, depth: int, prices: Prices) -> Any:
        """`Engine.outlook` of an unfinished game, as nested lists. The prices are those of the side on roll."""
        if depth == 0:
            board = board_of(position, 1 - position.side)
            return _chances(board, self._glance.post_move_analytics(board).probs)[::-1]
        return self._rolled(board_of(position, position.side), depth, prices, 1)

    def _rolled(self, board: Board, depth: int, prices: Prices, side: int) -> list[Any]:
        found: list[Any] = []
        for dice in ROLLS:
            best = max(self._glance.checker_play(board, *dice).moves, key=prices.of)
            if depth > 1 and not bgsage.check_game_over(best.board):
                found.append(self._rolled(bgsage.flip_board(best.board), depth - 1, prices.opposed(), -side))
            else:
                found.append(repeated(_chances(best.board, best.probs)[::side], depth - 1))
        return found


def roll_out(position: Position, games: int, seed: int) -> tuple[float, float]:
    """The equity of the side on roll without the cube, and its standard error. Each first throw comes equally often."""
    analyzer = bgsage.BgBotAnalyzer(
        eval_level="rollout",
        cubeful=False,
        cubeful_trial_moves=False,
        parallel_threads=1,
        n_trials=games + -games % THROWS,
        truncation_depth=ROLLOUT_TURNS,
        seed=seed % 2**31,
    )
    found = analyzer.post_move_analytics(board_of(position, 1 - position.side))
    return -found.cubeless_equity, found.cubeless_se


def repeated(chances: Chances, depth: int) -> Any:
    """The outlook of a finished game."""
    return [repeated(chances, depth - 1)] * len(ROLLS) if depth else chances


def _chances(board: Board, odds: Any) -> Chances:
    """In bgsage each result includes the larger ones."""
    backgammon, lost_backgammon = odds.backgammon_win, odds.backgammon_loss
    # Its network for races sees backgammons where the loser has left the winner's home for good.
    if bgsage.is_race(board):
        backgammon *= board[0] > 0 or min(board[: HOME_POINTS + 1]) < 0
        lost_backgammon *= max(board[opposite(HOME_POINTS) :]) > 0
    return (
        backgammon,
        odds.gammon_win - backgammon,
        odds.win - odds.gammon_win,
        1 - odds.win - odds.gammon_loss,
        odds.gammon_loss - lost_backgammon,
        lost_backgammon,
    )
