"""A turn as people write it, at a table or on a line of a record: `1. S 64: 24–14!?`. No rule is applied here."""

import re
import unicodedata
from typing import NamedTuple

INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060\x00\x1a"
PASS = "pass"

_SIGNS = str.maketrans(
    dict.fromkeys("‐‑‒–—―−ー", "-")
    | dict.fromkeys("⁄∕", "/")
    | {"’": "'", "、": ",", "。": "."}
    | dict.fromkeys(INVISIBLE)
)
_WAYS_TO_PASS = {"-", "no move", "no play", "cannot move", "can't move", "passe", "aucun coup"}
_WORDS = {"b": "bar", "o": "off", "barre": "bar", "sortie": "off", "coin": "home"}
_WORDS |= dict.fromkeys(("wait", "réserve", "reserve", "rés", "res"), "waiting")

_DICE = r"[0-9] ?[-,]? ?[0-9]"
# A number without its dot is told from the dice by the seat, or the dice and colon, that follow it.
_NUMBER = rf"(?P<number>[0-9]{{1,5}}) ?(?:[.)]+|:(?= ?[a-z]*:? ?{_DICE}:)|(?= ?[a-z]+:? ?[0-9]| {_DICE} ?:))"
_TURN = re.compile(
    rf"(?:{_NUMBER})? ?(?:(?P<seat>[a-z]+)[:.]?)? ?\(?(?P<dice>{_DICE})(?P<end>\)?(?: ?:| |$))(?P<play>.*)"
)
_REMARK = re.compile(r"\{[^{}]*\}|;.*")
_JOINT = re.compile(r"(?:(?<=[a-z])\.)? ?(?:->|[/\-→]) ?")
_STAR_AS_JOINT = re.compile(r"(?<=\w)\*(?=\w++(?![/-]))")
_COUNT = re.compile(r" ?\( ?([0-9]) ?\)")


class Turn(NamedTuple):
    number: int | None
    seat: str | None
    dice: str
    play: str
    evident: bool
    """Whether the dice are set off from the play. Otherwise they may be a step, as `6-4` and `24 18` can."""


def plain(text: str) -> str:
    """In lower case, with single spaces and the signs and digits of ASCII."""
    return " ".join(unicodedata.normalize("NFKC", text).translate(_SIGNS).lower().split())


def split_turn(text: str) -> Turn | None:
    """The parts of a turn that has its dice in front, and perhaps its number and seat."""
    match = _TURN.fullmatch(_without_remarks(text))
    if match is None:
        return None
    number = int(match["number"]) if match["number"] else None
    play = match["play"].strip()
    evident = match["end"].strip() or (match["dice"].isdigit() and re.match(r"\w+/", play))
    return Turn(number, match["seat"], match["dice"], play, bool(evident))


def moves(play: str) -> list[str]:
    """A play's words, with a slash for every joint: `24/18/14`, `1/4(2)`, `18`, or only `pass`."""
    text = _without_remarks(play)
    if text in _WAYS_TO_PASS:
        return [PASS]
    text = " ".join(re.sub(r"[*,]", " ", _STAR_AS_JOINT.sub("/", text)).split())
    return _COUNT.sub(r"(\1) ", _JOINT.sub("/", text)).split()


def place_word(word: str) -> str:
    """The notation's word for an initial, or for a word that the site shows in another language."""
    return _WORDS.get(word, word)


def _without_remarks(text: str) -> str:
    return " ".join(re.sub(r"[!?]", " ", _REMARK.sub(" ", plain(text))).split()).rstrip(". ")
