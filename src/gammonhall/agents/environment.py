"""Any game as a PettingZoo environment. An agent is a seat, and an action one checker moved by one die."""

import random
from collections.abc import Callable
from operator import index
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from gammonhall.agents.observation import Array, encode, picture
from gammonhall.rules import Dice, IllegalPlayError, Play, Rules, Step
from gammonhall.rules.dice import FACES, checked_dice
from gammonhall.rules.errors import quoted

Observation = dict[str, NDArray[Any]]
RENDER_MODES = ("ansi", "human")
MOST_MOVES = 4


def _pass(rules: Rules[Any]) -> int:
    """The last action. No checker moves on from the last place, so its numbers are free."""
    return len(FACES) * (len(rules.course(rules.seats[0])) - 1)


class _Turn:
    """A roll, and the steps made with it so far."""

    def __init__(self, rules: Rules[Any], position: Any, dice: Dice) -> None:
        self._rules, self.roll = rules, rules.roll(position, dice)
        self._course = rules.course(self.roll.seat)
        self.node, self._steps = self.roll.root, list[Step]()
        self._find_steps()

    def action(self, step: Step) -> int:
        return len(FACES) * self._course.index(step.source) + step.die - 1

    def observe(self, seat: str) -> Observation:
        rules, mask = self._rules, np.zeros(_pass(self._rules) + 1, np.int8)
        if seat == self.roll.seat:
            mask[self._legal] = 1
        return _observation(encode(rules, self.node.position, rules.team_of(seat)), self.node.dice, mask)

    def act(self, action: Any) -> Play[Any] | None:
        """The play, once it is whole."""
        try:
            number = index(action)
        except TypeError:
            number = -1
        if number not in self._legal:
            raise IllegalPlayError(
                f"{quoted(action)} is not a legal action for {self.roll.seat} in {self.node.position} with "
                f"{self.node.dice} to play. The mask allows {sorted(self._legal)}."
            )
        if self._onward:
            step, self.node = self._onward[number]
            self._steps.append(step)
            self._find_steps()
        return None if self._onward else self.roll.play(tuple(self._steps), self.node.position)

    def _find_steps(self) -> None:
        steps = self.roll.steps(self.node)
        self._onward = {self.action(step): (step, after) for step, after in steps if self.roll.leads_to_play(after)}
        self._legal = [*self._onward] or [_pass(self._rules)]


def _observation(board: Array, dice: tuple[int, ...], mask: NDArray[np.int8]) -> Observation:
    return {"observation": np.concatenate([board, [*map(dice.count, FACES)]], dtype=np.float32), "action_mask": mask}


class Environment(AECEnv):  # type: ignore[misc]
    """docs/agents.md describes the observations and actions."""

    def __init__(self, rules: Rules[Any], render_mode: str | None = None) -> None:
        super().__init__()
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f"There is no render mode {quoted(render_mode)}: choose {' or '.join(RENDER_MODES)}.")
        self.metadata = {"name": rules.name, "render_modes": [*RENDER_MODES], "is_parallelizable": False}
        self.rules, self.render_mode = rules, render_mode
        self.possible_agents = [*rules.seats]
        self._chance = random.Random()
        self.reset()
        seen = self.observe(self.agent_selection)
        most = max(rules.board.checkers, MOST_MOVES)
        self.observation_spaces = {
            seat: spaces.Dict(
                observation=spaces.Box(0, most, seen["observation"].shape, np.float32),
                action_mask=spaces.Box(0, 1, seen["action_mask"].shape, np.int8),
            )
            for seat in rules.seats
        }
        self.action_spaces = {seat: spaces.Discrete(len(seen["action_mask"])) for seat in rules.seats}

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._chance.seed(index(seed))
        self.agents = [*self.possible_agents]
        self.rewards, self._cumulative_rewards = (dict.fromkeys(self.agents, 0) for _ in range(2))
        self.terminations, self.truncations = (dict.fromkeys(self.agents, False) for _ in range(2))
        self.infos: dict[str, dict[str, Any]] = {seat: {} for seat in self.agents}
        opening = self.rules.opening(self._chance.randrange)
        self._begin(opening.position, checked_dice(opening.rolls[-1]) if self.rules.plays_opening_roll else None)

    def observe(self, agent: str) -> Observation:
        if self._turn:
            return self._turn.observe(agent)
        nothing = np.zeros(_pass(self.rules) + 1, np.int8)
        return _observation(encode(self.rules, self.position, self.rules.team_of(agent)), (), nothing)

    def step(self, action: Any) -> None:
        if not self.agents:
            raise ValueError("The game is over and every agent has left it: call reset().")
        if self._turn is None:
            self._was_dead_step(action)
        elif play := self._turn.act(action):
            self._begin(play.result)
            if self.render_mode == "human":
                self.render()

    def render(self) -> str | None:
        position = self._turn.node.position if self._turn else self.position
        if self._turn:
            state = f"{self.agent_selection} to play {'-'.join(map(str, self._turn.node.dice))}"
        elif (outcome := self.rules.outcome(position)) and outcome.winner:
            state = f"{outcome.winner} wins {outcome.points}"
        else:
            state = "drawn"
        text = f"{picture(self.rules, position)}\n{position}: {state}"
        if self.render_mode != "human":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """Nothing is held."""

    def encode(self, position: Any) -> Array:
        """The observation of the side on roll, without the dice."""
        return encode(self.rules, position, self.rules.team_of(self.rules.roller(position)))

    def actions(self, play: Play[Any]) -> list[int]:
        """Those that make this play of the present turn."""
        if self._turn is None:
            raise ValueError("The game is over, so there is no play to make: call reset().")
        return [*map(self._turn.action, play.steps)] or [_pass(self.rules)]

    def play_by(self, policy: Callable[[Observation], int], position: Any, dice: Dice) -> Play[Any]:
        """The play that a policy makes of any position and roll. The environment's own game is left alone."""
        turn = _Turn(self.rules, position, dice)
        while not (play := turn.act(policy(turn.observe(turn.roll.seat)))):
            pass
        return play

    def _begin(self, position: Any, dice: Dice | None = None) -> None:
        self.position, self.dice = position, None
        self._turn: _Turn | None = None
        if outcome := self.rules.outcome(position):
            for seat in self.agents:
                self.rewards[seat] = outcome.points * (1 if self.rules.team_of(seat) == outcome.winner else -1)
                self.terminations[seat] = True
            self._accumulate_rewards()
        else:
            self.dice = dice or checked_dice(self._chance.choices(FACES, k=2))
            self._turn = _Turn(self.rules, position, self.dice)
            self.agent_selection: str = self._turn.roll.seat
