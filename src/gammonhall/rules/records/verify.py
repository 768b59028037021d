"""Checks a record's dice against the seeds in its tags (docs/dice.md)."""

from collections.abc import Mapping
from dataclasses import dataclass

from gammonhall.i18n.words import say
from gammonhall.rules import fair
from gammonhall.rules.errors import NotationError
from gammonhall.rules.records.reader import read_header, read_record
from gammonhall.rules.records.text import split_record

NO_CONTRIBUTION = "-"


@dataclass(frozen=True, slots=True)
class Verification:
    hashes: tuple[str, ...]
    contributions: tuple[str, ...]
    rolls: int
    opening_checked: bool
    """False for a set-up position, which was chosen and not drawn."""
    faults: tuple[str, ...]
    """Everything that differs from what the seeds give, each with its line."""


def verify_record(data: bytes | str) -> Verification:
    """The dice are compared before the plays are read: a changed roll is reported as that, not as an illegal play."""
    text = split_record(data)
    rules, start = read_header(text)
    tags = {name: tag.value for name, tag in text.tags.items()}
    hashes, seeds = zip(*revealed_seeds(tags), strict=True)
    faults = [
        f"Line {text.tags['DiceSecrets'].line}: Secret {number} does not have the hash that the server gave for it."
        for number, (promised, seed) in enumerate(zip(hashes, seeds, strict=True), 1)
        if fair.commitment(seed.secret) != promised
    ]
    key = fair.game_key(seeds)
    opening_checked = tags.get("SetUp") != "1"
    if opening_checked and (drawn := rules.opening(fair.opening_draw(key)).position) != start:
        faults.append(f"Line {text.tags['Start'].line}: The game starts from {start}, but the seeds give {drawn}.")
    for number, turn in enumerate(text.turns, 1):
        if (dice := fair.turn_dice(key, number)) != turn.dice:
            faults.append(
                f"Line {turn.line}: Turn {number} has the roll {turn.dice[0]}-{turn.dice[1]}, "
                f"but the seeds give {dice[0]}-{dice[1]}."
            )
    if not faults:
        read_record(data)
    contributions = tuple(seed.contribution for seed in seeds)
    return Verification(hashes, contributions, len(text.turns), opening_checked, tuple(faults))


def revealed_seeds(tags: Mapping[str, str]) -> list[tuple[str, fair.Seed]]:
    """Each hash that a record's tags list, and the seed that is said to have it."""
    hashes, secrets = (tags.get(name, "").lower().split() for name in ("DiceHashes", "DiceSecrets"))
    if not hashes:
        raise NotationError(say("The record has no DiceHashes tag, so there is nothing to check its dice against."))
    if not secrets:
        raise NotationError(say("The record has no DiceSecrets tag. The server reveals them when the game is over."))
    contributions = tags.get("DiceContributions", "").split() or [NO_CONTRIBUTION] * len(hashes)
    if not len(hashes) == len(secrets) == len(contributions):
        raise NotationError(
            say(
                "The record lists {hashes} hashes, {contributions} contributions and {secrets} secrets, but every "
                "seed has one of each.",
                hashes=len(hashes),
                contributions=len(contributions),
                secrets=len(secrets),
            )
        )
    return [
        (promised, fair.Seed(secret, "" if added == NO_CONTRIBUTION else added))
        for promised, secret, added in zip(hashes, secrets, contributions, strict=True)
    ]
