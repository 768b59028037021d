"""A small network that teaches itself Tourne-Case by temporal differences, and is an agent once it has.

python learner.py
gammonhall duel tourne-case learner.py:Learner 1
gammonhall connect https://example.org --agent learner.py:Learner
"""

import argparse
from pathlib import Path

import numpy as np

import gammonhall

GAME, HIDDEN, STEP = "tourne-case", 32, 0.02
WEIGHTS = Path(__file__).with_suffix(".npz")


class Learner:
    def __init__(self, rules, weights=None):
        if rules.name != GAME:
            raise ValueError(f"I have learnt only {GAME}.")
        self.rules, self.env = rules, gammonhall.env(GAME)
        self.first, self.second = weights or np.load(WEIGHTS).values()

    def worth(self, position):
        """The points that the side on roll can expect."""
        if outcome := self.rules.outcome(position):
            return -outcome.points  # The other side has just played, and so has won.
        return np.tanh(self.env.encode(position) @ self.first) @ self.second

    def choose(self, position, dice):
        """All that an agent needs: the play that leaves the other side least."""
        return min(self.rules.legal_plays(position, dice), key=lambda play: self.worth(play.result))

    def learn(self, position, target, step):
        inputs = self.env.encode(position)
        hidden = np.tanh(inputs @ self.first)
        error = step * (target - hidden @ self.second)
        self.first += np.outer(inputs, error * self.second * (1 - hidden**2))
        self.second += error * hidden


def train(games, seed):
    env, chance = gammonhall.env(GAME), np.random.default_rng(seed)
    shapes = (len(env.encode(env.position)), HIDDEN), HIDDEN
    learner = Learner(env.rules, [chance.normal(0, 0.2, shape) for shape in shapes])
    for game in range(games):
        env.reset(seed=None if game else seed)
        while not env.terminations[env.agent_selection]:
            seat, position = env.agent_selection, env.position
            for action in env.actions(learner.choose(position, env.dice)):
                env.step(action)
            target = env.rewards[seat] if env.terminations[seat] else -learner.worth(env.position)
            learner.learn(position, target, STEP * (1 - game / games))
    return learner


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=f"Train, and write {WEIGHTS.name}.")
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=1)
    trained = train(**vars(parser.parse_args()))
    np.savez(WEIGHTS, trained.first, trained.second)
    print(f"Wrote {WEIGHTS}")
