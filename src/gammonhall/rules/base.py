"""What follows for every game from its definition."""

from collections import Counter
from collections.abc import Sequence

from gammonhall.i18n.words import say
from gammonhall.rules import typed
from gammonhall.rules.definition import Definition
from gammonhall.rules.dice import Dice, checked_dice
from gammonhall.rules.errors import GameOverError
from gammonhall.rules.legal_steps import LegalSteps, legal_steps
from gammonhall.rules.model import Draw, Opening, P, Play
from gammonhall.rules.roll import Roll


class Rules(Definition[P]):
    """A game defines single steps; whole plays, typed plays and step graphs are derived from them."""

    def opening(self, draw: Draw) -> Opening[P]:
        """Set the board up and decide who starts."""
        if not self.rolls_to_start:
            return Opening(self.parse(self.openings[draw(len(self.openings))]))
        rolls: list[Dice] = []
        while not rolls or rolls[-1][0] == rolls[-1][1]:
            rolls.append((draw(6) + 1, draw(6) + 1))
        first, second = rolls[-1]
        return Opening(self.parse(self.openings[second > first]), tuple(rolls))

    def roll(self, position: P, dice: Sequence[int]) -> Roll[P]:
        """The steps open to the mover with these dice."""
        if self.outcome(position) is not None:
            raise GameOverError(say("The game is over in {position}, so there is nothing to play.", position=position))
        return Roll(self, position, checked_dice(dice))

    def legal_plays(self, position: P, dice: Sequence[int]) -> list[Play[P]]:
        """One play for each distinct result; only a pass when there is no move."""
        return self.roll(position, dice).plays()

    def legal_steps(self, position: P, dice: Dice) -> LegalSteps:
        """What a page needs to offer a roll. A game may override this for speed."""
        return legal_steps(Roll(self, position, dice))

    def parse_play(self, position: P, dice: Sequence[int], text: str) -> Play[P]:
        """The legal play that the text means."""
        return typed.read_play(self.roll(position, dice), text)

    def why_no_play(self, position: P, dice: Sequence[int]) -> str | None:
        """One sentence with the rules that stop every step of this roll; None if it has a play."""
        roll = self.roll(position, dice)
        if roll.can_move():
            return None
        counted = Counter(refusal.rule for _, refusal in roll.options(roll.root).refused)
        *others, why = [rule for rule, _ in counted.most_common()]
        for at, rule in enumerate(reversed(others)):
            why = say("{one}, {other}", one=rule, other=why) if at else say("{one}, and {other}", one=rule, other=why)
        return say("No move: {why}.", why=why)
