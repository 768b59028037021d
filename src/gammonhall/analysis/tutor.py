"""Whether a play or a cube decision that has yet to be made would be a blunder."""

from gammonhall import bots
from gammonhall.analysis.judge import judge_cube, judge_turn, ranked_plays
from gammonhall.analysis.model import THRESHOLDS, JudgedCube, JudgedTurn
from gammonhall.bots.thinking import can_search
from gammonhall.rules.stakes_question import Question


def blunder(asked: Question, choice: str, deadline: float) -> JudgedTurn | JudgedCube | None:
    """Judged as deeply as its review will be, unless the engine is not ready by the deadline."""
    engine = bots.engine(asked.variant)
    judged: JudgedTurn | JudgedCube
    if asked.dice:
        position = engine.rules.parse(asked.position)
        made = engine.rules.parse_play(position, asked.dice, choice)
        # Most plays are fine at a glance, and must not keep the player waiting.
        glance = ranked_plays(engine, position, asked.dice, 0, made, asked.stakes)
        if next(each.loss for each in glance if each.position == str(made.result)) < THRESHOLDS["error"]:
            return None
        deep = can_search(engine, deadline)
        judged = judge_turn(asked.variant, asked.turn, asked.position, asked.dice, choice, asked.stakes, deep).turn
    else:
        words = ("double", choice) if asked.decision == "take" else (choice,)
        *_, judged = judge_cube(
            asked.variant, asked.turn, asked.position, words, asked.stakes, can_search(engine, deadline)
        )
    return judged if judged.mark == "blunder" else None
