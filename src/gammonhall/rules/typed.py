"""Plays as people type them: `24/14`, `24/18/14`, `1/4(2)`, `24-18`, `13/7*`, `in/3`, in any order."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple, TypeVar

from gammonhall.i18n.words import say
from gammonhall.rules.definition import Definition
from gammonhall.rules.dice import parse_dice
from gammonhall.rules.errors import IllegalPlayError, NotationError, RulesError, quoted
from gammonhall.rules.model import Landing, P, Play, Refusal, Step, steps_text
from gammonhall.rules.roll import Node, Roll
from gammonhall.rules.typed_text import PASS, Turn, moves, place_word, split_turn

T = TypeVar("T")

MAX_LENGTH = 200
MAX_LEGS = 4

_MOVE = re.compile(r"(\w+(?:/\w+)+)(?:\(([1-9])\))?")


class Leg(NamedTuple):
    """A checker's way between two named places, by one die or several. A word like `in` may name two places."""

    sources: tuple[str, ...]
    targets: tuple[str, ...]


Attempt = tuple[Node[P], tuple[Step, ...], tuple[Leg, ...]]
"""How far a reading has come: the node, the steps to it, and the legs still to be played."""


def read_play(roll: Roll[P], text: str) -> Play[P]:
    """The legal play that the text means."""
    return _as_written(roll, text) or _with_or_without_dice(_whole_play, roll, text)


def read_beginning(roll: Roll[P], text: str) -> tuple[tuple[Step, ...], Node[P]]:
    """The steps of a play that may be unfinished, using as few dice as they can, and where they lead."""
    return _with_or_without_dice(_beginning, roll, text)


def read_turn(roll: Roll[P], turn: Turn) -> Play[P]:
    """The same as `read_play`, for a line that has been split already."""
    play = _play_of(roll, turn)
    return _as_written(roll, play) or _whole_play(roll, play)


def possible_plays(roll: Roll[P], text: str) -> list[Play[P]]:
    """Every legal play that the text could mean."""
    readings = _whole_readings(roll, _attempts(roll, _legs(roll.rules, text)))
    return [roll.play(steps, position) for position, steps in readings.items()]


def _with_or_without_dice(read: Callable[[Roll[P], str], T], roll: Roll[P], text: str) -> T:
    """What may be either dice or a step is a step if it can be played as one."""
    turn = split_turn(text) if len(text) <= MAX_LENGTH else None
    if turn is None or not turn.evident:
        try:
            return read(roll, text)
        except RulesError:
            if turn is None or sorted(filter(str.isdigit, turn.dice)) != sorted(map(str, roll.dice)):
                raise
    return read(roll, _play_of(roll, turn))


def _play_of(roll: Roll[P], turn: Turn) -> str:
    """The play's text, once the seat and the dice in front of it have been found right."""
    roller = roll.rules.roller(roll.root.position)
    if turn.seat and turn.seat not in (roller, roller[0]):
        raise IllegalPlayError(
            say(
                "The roll here is {seat}'s ({letter}), not {typed}. Name the seat whose roll it was, and list "
                "passed turns too.",
                seat=roll.rules.titles[roller],
                letter=roller[0].upper(),
                typed=quoted(turn.seat.title()),
            )
        )
    if parse_dice(turn.dice) != roll.dice:
        raise IllegalPlayError(
            say(
                "The roll is {die}-{other_die}, not {text}.",
                die=roll.dice[0],
                other_die=roll.dice[1],
                text=quoted(turn.dice),
            )
        )
    return turn.play or ("" if roll.can_move() else PASS)


def _whole_play(roll: Roll[P], text: str) -> Play[P]:
    attempts = list(_attempts(roll, _legs(roll.rules, text)))
    position, steps = _only_reading(roll, text, _whole_readings(roll, attempts), attempts)
    return roll.play(steps, position)


def _whole_readings(roll: Roll[P], attempts: Iterable[Attempt[P]]) -> dict[P, tuple[Step, ...]]:
    readings: dict[P, tuple[Step, ...]] = {}
    for node, steps, left in attempts:
        if left or not roll.is_result(node):
            continue
        # `6/off` with 6-1 means the legal 6/5 5/off, and is written out as that.
        readings.setdefault(node.position, roll.results[node.position] if roll.steps(node) else steps)
    return readings


def _beginning(roll: Roll[P], text: str) -> tuple[tuple[Step, ...], Node[P]]:
    attempts = list(_attempts(roll, _legs(roll.rules, text)))
    readings: dict[P, tuple[Step, ...]] = {}
    nodes: dict[P, Node[P]] = {}
    for node, steps, left in sorted(attempts, key=lambda attempt: len(attempt[1])):
        if not left and node.position not in nodes and roll.leads_to_play(node):
            readings[node.position], nodes[node.position] = steps, node
    position, steps = _only_reading(roll, text, readings, attempts)
    return steps, nodes[position]


def _as_written(roll: Roll[P], text: str) -> Play[P] | None:
    """The play, if the text is a whole one in the standard form, as nearly all are. It has no other reading."""
    rules, seat, position, left = roll.rules, roll.seat, roll.root.position, [*roll.root.dice]
    words, steps = text.split(" ", len(left)), []
    if len(words) > len(left) or len(text) > MAX_LENGTH:
        return None
    for word in words:
        step = _plain_step(rules, seat, word)
        if step is None or not rules.is_source(position, seat, step.source):
            return None
        if step.die not in left:
            step = Step(step.source, step.target, max(left))
        landing = rules.step(position, seat, step.source, step.die)
        if not isinstance(landing, Landing) or landing.target != step.target:
            return None
        position = landing.position
        left.remove(step.die)
        steps.append(step)
    if left and (rules.can_move(position, seat, left) or position not in roll.results):
        return None
    return roll.play(tuple(steps), position)


@lru_cache(maxsize=2048)
def _plain_step(rules: Definition[P], seat: str, word: str) -> Step | None:
    """`13/7` as a step by the exact number, if both places are named as the notation writes them."""
    source, _, target = word.partition("/")
    if source not in rules.places(source) or target not in rules.places(target):
        return None
    return Step(source, target, rules.distance(seat, source, target))


def _only_reading(
    roll: Roll[P], text: str, readings: dict[P, tuple[Step, ...]], attempts: list[Attempt[P]]
) -> tuple[P, tuple[Step, ...]]:
    if not readings:
        raise IllegalPlayError(
            say("{text} cannot be played. {reason}", text=quoted(text.strip()), reason=_objection(roll, attempts))
        )
    if len(readings) > 1:
        ways = [f"{steps_text(steps)} ({roll.rules.end_turn(at)})" for at, steps in readings.items()]
        one, other = ", ".join(ways[:-1]), ways[-1]
        raise IllegalPlayError(
            say(
                "{text} could mean {one} or {other}. Name the stop on the way.",
                text=quoted(text.strip()),
                one=one,
                other=other,
            )
        )
    return next(iter(readings.items()))


def _legs(rules: Definition[P], text: str) -> tuple[Leg, ...]:
    if len(text) > MAX_LENGTH:
        raise NotationError(say("A play has at most {most} characters.", most=MAX_LENGTH))
    words = moves(text)
    if words == [PASS]:
        return ()
    if not words:
        raise NotationError(say("The play is empty: write steps such as {step}, or pass.", step=rules.example.step))
    legs: list[Leg] = []
    while words:
        word = words.pop(0)
        if words and "/" not in words[0] and rules.places(place_word(word)):
            word += f"/{words.pop(0)}"
        match = _MOVE.fullmatch(word)
        if match is None:
            raise NotationError(
                say(
                    "{text} is not a step: write it as from/to, such as {step}.",
                    text=quoted(word),
                    step=rules.example.step,
                )
            )
        stops = [_places(rules, name) for name in match[1].split("/")]
        legs += list(map(Leg, stops, stops[1:])) * int(match[2] or 1)
    if len(legs) > MAX_LEGS:
        raise IllegalPlayError(
            say("{text} has more steps than there are dice. {rule}", text=quoted(text.strip()), rule=rules.dice_rule)
        )
    return tuple(legs)


def _places(rules: Definition[P], name: str) -> tuple[str, ...]:
    places = rules.places(place_word(name))
    if not places:
        raise NotationError(say("There is no point {text} in {game}.", text=quoted(name), game=rules.title))
    return places


def _attempts(roll: Roll[P], legs: tuple[Leg, ...]) -> Iterator[Attempt[P]]:
    """Play the legs in every order and with every split of the dice, the order as typed first."""
    stack: list[Attempt[P]] = [(roll.root, (), legs)]
    seen = set()
    while stack:
        node, steps, left = attempt = stack.pop()
        yield attempt
        occupied = tuple(roll.rules.sources(node.position, roll.seat))
        onward: list[Attempt[P]] = []
        for at, leg in enumerate(left):
            for source in leg.sources if leg not in left[:at] else ():
                for step, after in roll.steps_from(node, source) if source in occupied else ():
                    rest = () if step.target in leg.targets else (Leg((step.target,), leg.targets),)
                    remaining = left[:at] + rest + left[at + 1 :]
                    if _goes_toward(roll, step, leg) and (after, remaining) not in seen:
                        seen.add((after, remaining))
                        onward.append((after, (*steps, step), remaining))
        stack += reversed(onward)


def _goes_toward(roll: Roll[P], step: Step | Refusal, leg: Leg) -> bool:
    if step.target is None or step.target in leg.targets:
        return True
    return roll.rules.distance(roll.seat, step.target, leg.targets[0]) > 0


def _objection(roll: Roll[P], attempts: list[Attempt[P]]) -> str:
    """The rule that stops the reading that came farthest."""
    attempts = sorted(attempts, key=lambda attempt: (len(attempt[2]), -len(attempt[1])))
    node, _, left = attempts[0]
    if not left:
        return roll.duty(node)
    closest = [attempt for attempt in attempts if len(attempt[2]) == len(left)]
    for node, _, left in closest:
        for leg in left:
            if reason := _refusal(roll, node, leg):
                return reason
    node, _, left = closest[-1]
    occupied = set(roll.rules.sources(node.position, roll.seat))
    movable = [(source, leg.targets[0]) for leg in left for source in leg.sources if source in occupied]
    if not movable:
        return say(
            "{seat} has no checker to move from {place}. {rule}",
            seat=roll.rules.titles[roll.seat],
            place=left[0].sources[0],
            rule=roll.rules.dice_rule,
        )
    source, target = movable[0]
    if roll.rules.distance(roll.seat, source, target) <= 0:
        return say(
            "{source}/{target} does not go forward for {seat}. {rule}",
            source=source,
            target=target,
            seat=roll.rules.titles[roll.seat],
            rule=roll.rules.dice_rule,
        )
    return say(
        "With {die}-{other_die} no die is there for {source}/{target}. {rule}",
        die=roll.dice[0],
        other_die=roll.dice[1],
        source=source,
        target=target,
        rule=roll.rules.dice_rule,
    )


def _refusal(roll: Roll[P], node: Node[P], leg: Leg) -> str | None:
    """The rule against a step along the leg, if the dice do fit the leg."""
    for source in roll.rules.sources(node.position, roll.seat):
        for die in node.dice if source in leg.sources else ():
            refusal = roll.rules.step(node.position, roll.seat, source, die)
            if not isinstance(refusal, Refusal) or not _goes_toward(roll, refusal, leg):
                continue
            needed = roll.rules.distance(roll.seat, source, leg.targets[0])
            if refusal.target is None or refusal.target in leg.targets or needed <= sum(node.dice):
                return refusal.reason
    return None
