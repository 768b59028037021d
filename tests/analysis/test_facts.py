"""Whatever two plays are compared, every number and every claim in a sentence is true."""

import random
import re
from collections import Counter

import pytest

from gammonhall.analysis.words import KINDS, sentences
from gammonhall.i18n.languages import translated
from gammonhall.rules import VARIANTS
from gammonhall.rules.facts.registry import facts_of
from gammonhall.rules.facts.scene import Scene
from tests.analysis import recount


def pairs_of_plays(rules, seed):
    """From games between players who mostly keep their checkers together, so that there are points and walls."""
    chance, facts = random.Random(seed), facts_of(rules.name)

    def lone(play):
        return list(Counter(facts.checkers(play.result)).values()).count(1) + 3 * chance.random()

    while True:
        position = rules.opening(chance.randrange).position
        while not rules.outcome(position):
            plays = rules.legal_plays(position, (chance.randint(1, 6), chance.randint(1, 6)))
            going_on = [play.result for play in plays if not rules.outcome(play.result)]
            if len(going_on) > 1 and chance.random() < 0.3:
                yield position, *chance.sample(going_on, 2)
            position = min(chance.sample(plays, min(len(plays), 6)), key=lone).result


RARE = {
    "wall": ("5x2,6x2,7x2,9,11,13x2/24x2 W", (3, 1), "13/9", "11/8 9/8"),
    "race_behind": ("13x4,22/2,5 W", (6, 5), "22/11", "13/7 13/8"),
    "race_ahead": ("2,3,14/6x5,13x2 W", (2, 1), "3/1 2/1", "14/11"),
    "forced_shot": ("2x2,3x2,4x2,5x2,6x3/6x5,24x2 W", (2, 1), "4/2 4/3", "6/3"),
    "wrong_hit": ("6x2,24/5,22 W", (4, 3), "6/3 6/2", "24/20 20/17"),
}
"""Backgammon positions, each with a roll and two plays, for the facts that random games seldom show."""


def findings(name, before, made, best):
    facts = facts_of(name)
    scenes = Scene(facts, before, made, "made"), Scene(facts, before, best, "best")
    return [found.reason for compare in facts.comparisons for found in compare(*scenes)]


def recounted(name, pairs, each):
    """Recounting is slow, so only the first few findings of each fact get it."""
    rules, seen = VARIANTS[name], Counter()
    for _, (before, made, best) in zip(range(pairs), pairs_of_plays(rules, pairs), strict=False):
        for reason in findings(name, before, made, best):
            seen[reason.fact] += 1
            if seen[reason.fact] <= each:
                recount.check(rules, before, made, best, reason)
                (sentence,) = sentences(name, [reason])
                assert not re.search(r"[{}\[]|None| [,.]|  ", sentence + translated(sentence, "fr"))
    return seen


@pytest.mark.parametrize("name", VARIANTS)
def test_every_number_is_true(name):
    assert len(recounted(name, pairs=24, each=1)) >= 6


@pytest.mark.parametrize("fact", RARE)
def test_the_rare_facts_are_true_too(fact):
    rules, (position, dice, *plays) = VARIANTS["backgammon"], RARE[fact]
    before = rules.parse(position)
    boards = before, *(rules.parse_play(before, dice, play).result for play in plays)
    (reason,) = (reason for reason in findings(rules.name, *boards) if reason.fact == fact)
    recount.check(rules, *boards, reason)


@pytest.mark.slow
def test_every_fact_of_every_game_turns_up_and_is_true():
    seen = sum((recounted(name, 250 if rules.board.shared else 600, 3) for name, rules in VARIANTS.items()), Counter())
    assert {*seen, *RARE} == {fact for name in VARIANTS for fact in facts_of(name).sentences}


@pytest.mark.parametrize("name", VARIANTS)
def test_every_fact_is_of_a_kind_that_has_a_name(name):
    assert {sentence.kind for sentence in facts_of(name).sentences.values()} <= set(KINDS)
