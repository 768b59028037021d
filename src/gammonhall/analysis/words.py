"""What is added to a stored review for its reader: sentences and grades. This needs no engine."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec.structs import asdict

from gammonhall.analysis.grades import grade
from gammonhall.analysis.model import Brief, JudgedCube, JudgedTurn, Review
from gammonhall.i18n.words import Text, named, say
from gammonhall.rules.facts.model import Reason, Sentence, throws
from gammonhall.rules.facts.registry import facts_of

KINDS = {
    "exposure": say("Leaving shots"),
    "attack": say("Missed attacks"),
    "holding": say("Letting go of pins"),
    "blocking": say("Blocking"),
    "timing": say("Timing"),
    "race": say("Racing and finishing"),
    "double": say("Doubling"),
    "take": say("Answering a double"),
    "other": say("Other mistakes"),
}

_GENERAL = {
    "wins_now": Sentence("race", "The best play wins {score} at once."),
    "ends_now": Sentence("other", "Ends the game at once, when it could have gone better."),
    "ends_better": Sentence("other", "The best play ends the game at once, before it gets worse."),
    "big_wins": Sentence("other", "Wins two points or more in {made_share} of games; the best play, in {best_share}."),
    "big_losses": Sentence(
        "other", "Loses two points or more in {made_share} of games; the best play, in {best_share}."
    ),
    "unexplained": Sentence("other", "No simple count explains this. The plays differ most when {seat} rolls {dice}."),
    "missed_double": Sentence(
        "double", "{side} wins {made_share} of games from here, which at these stakes is enough to double."
    ),
    "missed_cash": Sentence(
        "double",
        "{side} wins {made_share} of games from here, so a double should be dropped: waiting only risks the lead.",
    ),
    "market": Sentence("double", "After {rolls} a double comes too late: the other side would then drop."),
    "too_good": Sentence(
        "double",
        "{side} wins two points or more in {made_share} of games from here, and a double would be dropped for one.",
    ),
    "early_double": Sentence(
        "double", "{side} wins {made_share} of games from here, which at these stakes is too few to give the cube away."
    ),
    "wrong_take": Sentence(
        "take", "{side} wins {made_share} of games from here, which at these stakes is too few to take."
    ),
    "big_risk": Sentence(
        "take", "{side} loses two points or more in {made_share} of games, and the cube doubles those."
    ),
    "wrong_drop": Sentence(
        "take", "{side} still wins {made_share} of games from here, which at these stakes is enough to take."
    ),
    "pin_now": Sentence("other", "{seat} is about to pin on {either} with {rolls}."),
    "hit_now": Sentence("other", "{seat} is about to hit on {either} with {rolls}."),
    "pins_held": Sentence("other", "{side} has the enemy pinned on {points}."),
    "race": Sentence("other", "{side} has {pips} to go, against {best}."),
}
UNCOUNTED = ("unexplained", "big_wins", "big_losses")
"""The reasons for a play that come from the engine alone."""

_TOO_OLD = say("This analysis was made before reasons were given. Analyse the game again to read them.")


def _sentence(name: str, reason: Reason) -> Sentence:
    return _GENERAL.get(reason.fact) or facts_of(name).sentences[reason.fact]


def kind_of(name: str, reasons: Sequence[Reason]) -> str | None:
    return _sentence(name, reasons[0]).kind if reasons else None


def told(stored: str | Review) -> dict[str, Any]:
    """A review as it is sent: each mistake has its `why`, and each seat its `grade`."""
    review = stored if isinstance(stored, Review) else msgspec.json.decode(stored, type=Review)

    def with_why(judged: JudgedTurn | JudgedCube) -> dict[str, Any]:
        return asdict(judged) | (explained(review.variant, judged.reasons) if judged.mark else {})

    parts = {"turns": [*map(with_why, review.turns)], "cube": [*map(with_why, review.cube)]}
    return asdict(review) | parts | _graded(review)


def told_brief(stored: str) -> dict[str, Any]:
    """Only the totals."""
    brief = msgspec.json.decode(stored, type=Brief)
    return asdict(brief) | _graded(brief)


def _graded(review: Review | Brief) -> dict[str, Any]:
    seats = {
        seat: asdict(own) | {"grade": grade(review.variant, own.error_rate, own.decisions, review.final)}
        for seat, own in review.seats.items()
    }
    return {"seats": seats}


def explained(name: str, reasons: Sequence[Reason]) -> dict[str, Any]:
    if not reasons:
        return {"why": [_TOO_OLD], "reasons": []}
    return {"why": sentences(name, reasons), "reasons": reasons}


def sentences(name: str, reasons: Sequence[Reason]) -> list[Text]:
    """Points are in the numbers of whoever made the mistake, as their plays are."""
    return [say(_sentence(name, reason).template, **_blanks(name, reason)) for reason in reasons]


def _blanks(name: str, reason: Reason) -> dict[str, Any]:
    facts = facts_of(name)
    points = [
        place if facts.rules.team_of(seat) == reason.team else facts.facing(place) for seat, place in reason.checkers
    ]
    made, best, rolls = round(reason.made), round(reason.best), throws(reason.rolls)
    one = made or best
    return {
        "seat": named(reason.seat),
        "side": named(reason.seat) if facts.rules.has_doubles else say("{seat}’s team", seat=named(reason.seat)),
        "other": reason.other and named(reason.other),
        "made": made,
        "best": best,
        "made_share": _share(reason.made),
        "best_share": _share(reason.best),
        "points": _listed(points),
        "either": _listed(points, either=True),
        "first": points and points[0],
        "last": points and points[-1],
        "rolls": say("{count} of 36 rolls", count=rolls) if rolls > 1 else say("1 of 36 rolls"),
        "dice": _listed([f"{high}-{low}" for high, low in reason.rolls], either=True),
        "pips": say("{count} pips", count=one) if one > 1 else say("1 pip"),
        "score": say("{count} points", count=one) if one > 1 else say("1 point"),
        "enemies": say("{count} enemy checkers", count=best) if best > 1 else say("an enemy checker"),
    }


def _share(chance: float) -> Text:
    return say("{share}%", share=round(100 * chance))


def _listed(items: Sequence[str], either: bool = False) -> str:
    if len(items) < 2:
        return "".join(items)
    ends = {"one": ", ".join(items[:-1]), "other": items[-1]}
    return say("{one} or {other}", **ends) if either else say("{one} and {other}", **ends)
