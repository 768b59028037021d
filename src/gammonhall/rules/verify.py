"""Checks a record's dice against the seeds in its tags (docs/dice.md)."""

from dataclasses import dataclass

from gammonhall.rules import fair
from gammonhall.rules.errors import NotationError
from gammonhall.rules.record_reader import read_header, read_record
from gammonhall.rules.record_text import RecordText, split_record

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
    hashes, seeds = _seeds(text)
    faults = [
        f"Line {text.tags['DiceSecrets'].line}: Secret {number} does not have the hash that the server gave for it."
        for number, (promised, seed) in enumerate(zip(hashes, seeds, strict=True), 1)
        if fair.commitment(seed.secret) != promised
    ]
    key = fair.game_key(seeds)
    opening_checked = _words(text, "SetUp") != ["1"]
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
    return Verification(tuple(hashes), contributions, len(text.turns), opening_checked, tuple(faults))


def _seeds(text: RecordText) -> tuple[list[str], list[fair.Seed]]:
    hashes = [word.lower() for word in _words(text, "DiceHashes")]
    secrets = [word.lower() for word in _words(text, "DiceSecrets")]
    if not hashes:
        raise NotationError("The record has no DiceHashes tag, so there is nothing to check its dice against.")
    if not secrets:
        raise NotationError("The record has no DiceSecrets tag. The server reveals them when the game is over.")
    contributions = _words(text, "DiceContributions") or [NO_CONTRIBUTION] * len(hashes)
    if not len(hashes) == len(secrets) == len(contributions):
        raise NotationError(
            f"Line {text.tags['DiceHashes'].line}: The record lists {len(hashes)} hashes, {len(contributions)} "
            f"contributions and {len(secrets)} secrets, but every seed has one of each."
        )
    pairs = zip(secrets, contributions, strict=True)
    return hashes, [fair.Seed(secret, "" if added == NO_CONTRIBUTION else added) for secret, added in pairs]


def _words(text: RecordText, name: str) -> list[str]:
    return text.tags[name].value.split() if name in text.tags else []
