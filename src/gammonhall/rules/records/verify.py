"""Checks a record's dice against the seeds in its tags (docs/dice.md)."""

from collections.abc import Mapping
from dataclasses import dataclass

from gammonhall.i18n.words import say
from gammonhall.rules import fair
from gammonhall.rules.dice import checked_dice
from gammonhall.rules.errors import NotationError
from gammonhall.rules.records.reader import read_header, read_record
from gammonhall.rules.records.text import split_record

NO_CONTRIBUTION = "-"
SEED_TAGS = ("DiceHashes", "DiceContributions", "DiceSecrets")

_ALTERED = {
    "DiceHashes": "The rolls fit the secrets, but the DiceHashes tag does not.",
    "DiceSecrets": "The DiceSecrets tag fits neither the hashes nor the rolls.",
    "DiceContributions": "The secrets fit their hashes, but with this DiceContributions tag they give other rolls.",
    "SetUp": 'The rolls fit the seeds, but the opening does not: a game that was set up needs its tag [SetUp "1"].',
}


@dataclass(frozen=True, slots=True)
class Verification:
    hashes: tuple[str, ...]
    contributions: tuple[str, ...]
    rolls: int
    opening_checked: bool
    """False for a set-up position or a given opening, which was chosen and not drawn."""
    faults: tuple[str, ...]
    """Everything that differs from what the seeds give, each with its line."""
    tag: str | None = None
    """The one tag that would explain all the faults, had it been changed or lost since the game."""


def verify_record(data: bytes | str) -> Verification:
    """The dice are compared before the plays are read: a changed roll is reported as that, not as an illegal play."""
    text = split_record(data)
    rules, start = read_header(text)
    tags = {name: tag.value for name, tag in text.tags.items()}
    hashes, seeds = zip(*revealed_seeds(tags), strict=True)
    key = fair.game_key(seeds)
    secrets = [
        f"Line {text.tags['DiceSecrets'].line}: Secret {number} does not have the hash that the record gives for it."
        for number, (promised, seed) in enumerate(zip(hashes, seeds, strict=True), 1)
        if fair.commitment(seed.secret) != promised
    ]
    opening_checked = tags.get("SetUp") != "1" and not (tags.get("Opening") == "given" and str(start) in rules.openings)
    opening = []
    drawn = rules.opening(fair.opening_draw(key))
    if opening_checked and drawn.position != start:
        line = text.tags["Start"].line
        opening = [f"Line {line}: The game starts from {start}, but the seeds give {drawn.position}."]
    first_roll = checked_dice(drawn.rolls[-1]) if opening_checked and rules.plays_opening_roll else None
    rolls = [
        f"Line {turn.line}: Turn {number} has the roll {turn.dice[0]}-{turn.dice[1]}, "
        f"but the seeds give {dice[0]}-{dice[1]}."
        for number, turn in enumerate(text.turns, 1)
        if (dice := first_roll if first_roll and number == 1 else fair.turn_dice(key, number)) != turn.dice
    ]
    faults = [*secrets, *opening, *rolls]
    suspect = _suspect(bool(secrets), bool(opening), len(rolls), len(text.turns))
    if suspect == "DiceContributions" and not tags.get(suspect, "").strip():
        raise NotationError(_missing(suspect))
    if suspect:
        faults = [f"Line {text.tags.get(suspect, text.tags['Start']).line}: {_ALTERED[suspect]}"]
    if not faults:
        read_record(data)
    contributions = tuple(seed.contribution for seed in seeds)
    return Verification(hashes, contributions, len(text.turns), opening_checked, tuple(faults), suspect)


def _suspect(wrong_hash: bool, wrong_opening: bool, wrong_rolls: int, rolls: int) -> str | None:
    """With another key, about one roll in twenty is right by chance. static/dice/fair.js reasons alike."""
    if wrong_rolls > rolls / 2:
        return "DiceSecrets" if wrong_hash else "DiceContributions"
    if wrong_rolls or not rolls or wrong_hash == wrong_opening:
        return None
    return "DiceHashes" if wrong_hash else "SetUp"


def revealed_seeds(tags: Mapping[str, str]) -> list[tuple[str, fair.Seed]]:
    """Each hash that a record's tags list, and the seed that is said to have it."""
    hashes, secrets = (tags.get(name, "").lower().split() for name in ("DiceHashes", "DiceSecrets"))
    if not hashes:
        raise NotationError(_missing("DiceHashes"))
    if not secrets:
        raise NotationError(say("The record has no DiceSecrets tag. The server reveals them when the game is over."))
    contributions = tags.get("DiceContributions", "").split() or [NO_CONTRIBUTION] * len(hashes)
    counts = [len(hashes), len(contributions), len(secrets)]
    if len(set(counts)) > 1:
        odd = min(counts, key=counts.count)
        raise NotationError(
            say(
                "The {tag} tag has been cut or changed: the record lists {hashes} hashes, {contributions} "
                "contributions and {secrets} secrets, but every seed has one of each.",
                tag=SEED_TAGS[counts.index(odd)],
                hashes=len(hashes),
                contributions=len(contributions),
                secrets=len(secrets),
            )
        )
    return [
        (promised, fair.Seed(secret, "" if added == NO_CONTRIBUTION else added))
        for promised, secret, added in zip(hashes, secrets, contributions, strict=True)
    ]


def _missing(tag: str) -> str:
    return say("The record has no {tag} tag, so its dice cannot be checked. Download it again from its table.", tag=tag)
