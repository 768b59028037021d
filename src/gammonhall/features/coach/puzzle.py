"""A decision with all its answers judged beforehand. It is stored as JSON, and needs no engine to be set or marked."""

import hashlib
from dataclasses import asdict
from typing import Literal

import msgspec
from msgspec import Struct

from gammonhall.analysis.model import mark_of
from gammonhall.analysis.words import explained
from gammonhall.errors import InvalidError
from gammonhall.i18n.words import say
from gammonhall.rules import Dice, variant
from gammonhall.rules.facts.model import Reason
from gammonhall.rules.records.record import decider
from gammonhall.rules.stakes import Stakes
from gammonhall.table.view import Json

CHOICES = {"double": ("roll", "double"), "take": ("take", "drop")}


class Puzzle(Struct, frozen=True, omit_defaults=True):
    variant: str
    position: str
    dice: Dice | None
    best: str
    losses: list[float]
    """Of every legal play, in the alphabetical order of the positions that they lead to; or of the two `CHOICES`."""
    stakes: Stakes = Stakes()
    decision: Literal["double", "take"] | None = None
    """About the cube, in place of dice."""
    reasons: list[Reason] = []
    """Against the wrong choice with the cube."""

    @property
    def id(self) -> str:
        """Of the question alone, so that another engine's answers make no other puzzle."""
        question = self.variant, self.position, sorted(self.dice or ()), self.decision, self.stakes
        return hashlib.sha256(msgspec.json.encode(question)).hexdigest()[:10]

    def question(self) -> Json:
        rules, stakes = variant(self.variant), self.stakes
        position = rules.parse(self.position)
        return {
            "id": self.id,
            "variant": self.variant,
            "position": self.position,
            "dice": self.dice,
            "decision": self.decision,
            "roller": rules.roller(position),
            "mover": decider(rules, position, self.decision) if self.decision else rules.mover(position),
            "cube": stakes.cube and asdict(stakes.cube),
            "match": stakes.match_to and {"to": stakes.match_to, "score": stakes.score, "crawford": stakes.crawford},
        }

    def verdict(self, answer: str | None) -> Json:
        """No answer gives the puzzle up."""
        if answer is None:
            return {"solved": False, "answer": None, "loss": None, "mark": None, "best": self.best}
        answer, loss = self._choice(self.decision, answer) if self.decision else self._play(answer)
        mark = mark_of(loss)
        why = explained(self.variant, self.reasons) if mark and self.reasons else {}
        return {"solved": not mark, "answer": answer, "loss": loss, "mark": mark, "best": self.best, **why}

    def _choice(self, decision: str, answer: str) -> tuple[str, float]:
        one, other = choices = CHOICES[decision]
        if answer not in choices:
            raise InvalidError(say("The answer is {one} or {other}.", one=one, other=other))
        return answer, self.losses[choices.index(answer)]

    def _play(self, answer: str) -> tuple[str, float]:
        rules = variant(self.variant)
        position, dice = rules.parse(self.position), self.dice or ()
        play = rules.parse_play(position, dice, answer)
        earlier = sum(str(other.result) < str(play.result) for other in rules.legal_plays(position, dice))
        return str(play), self.losses[earlier]


def stored(puzzle: Puzzle) -> str:
    return msgspec.json.encode(puzzle).decode()


read_puzzle = msgspec.json.Decoder(Puzzle).decode
