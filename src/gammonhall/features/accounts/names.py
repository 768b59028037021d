"""Accounts' names: any script, but nothing invisible that the script does not need, and no two that look alike."""

import re
import unicodedata
from functools import cache

from gammonhall.errors import InvalidError
from gammonhall.i18n.words import say

PUNCTUATION = " -_.'’·・･"
JOINERS = "\u200c\u200d"
MAX_MARKS = 3

_VIRAMA = 9
# Letters and marks by category that draw nothing: Hangul fillers, the grapheme joiner, variation selectors.
_SELECTORS = (*range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0))
_INVISIBLE = frozenset([0x034F, 0x115F, 0x1160, 0x17B4, 0x17B5, *range(0x180B, 0x1810), 0x3164, 0xFFA0, *_SELECTORS])


def check_account_name(name: str) -> None:
    marks = 0
    for at, character in enumerate(name):
        if character in JOINERS and _takes_a_joiner(name[at - 1 : at] or " ", name[at + 1 : at + 2] or " "):
            continue
        kind = unicodedata.category(character)[0]
        marks = marks + 1 if kind == "M" else 0
        if ord(character) in _INVISIBLE or unicodedata.category(character) == "Cf":
            raise InvalidError(say("This name has an invisible character in it, perhaps from pasting. Type it afresh."))
        if marks > MAX_MARKS:
            raise InvalidError(say("A letter of a name can have at most {most} accents.", most=MAX_MARKS))
        if kind not in "LMN" and character not in PUNCTUATION:
            raise InvalidError(
                say(
                    "A name cannot have “{character}” in it. Use letters of any script, digits, spaces and - _ . ’",
                    character=character,
                )
            )
    if not name[0].isalnum():
        raise InvalidError(say("A name begins with a letter or a digit."))


def name_keys(name: str) -> list[str]:
    """What an account is found by: equal for names that differ in case, spacing or look-alike small letters."""
    return shape_keys(name.casefold())


def shape_keys(name: str) -> list[str]:
    """Equal for names that look alike as written (after Unicode TS 39).

    One key cannot serve for both: Greek capital nu looks like N and its small form like v, and N is not v.
    A new account gets the first. The second keeps the dot of İ, as the first release did: where it had let in both
    İlknur and ilknur, that tells them apart.
    """
    text = "".join(
        character
        for character in unicodedata.normalize("NFKD", name)
        if unicodedata.category(character)[0] in "LMN" and ord(character) not in _INVISIBLE
    )
    # Twice, since a small letter may have a likeness that its capital lacks: m looks like rn.
    for _ in range(2):
        text = "".join(_prototypes().get(character, character) for character in text).casefold()
    # Capital I looks like l, and small i is the same letter as capital I.
    dotted = unicodedata.normalize("NFKD", text).replace("i", "l")
    return [re.sub("l\u0307+", "l", dotted), dotted]


def _takes_a_joiner(before: str, after: str) -> bool:
    """Indic scripts need one beside a virama, and Arabic script between letters. The keys leave it out."""
    if _VIRAMA in (unicodedata.combining(before), unicodedata.combining(after)):
        return True
    return unicodedata.bidirectional(before) in ("AL", "NSM") and unicodedata.bidirectional(after) == "AL"


@cache
def _prototypes() -> dict[str, str]:
    """The library lists a character's one prototype, and a prototype's every imitator."""
    from confusable_homoglyphs.confusables import confusables_data

    def bare(text: str) -> str:
        return text.replace("\u200e", "")

    alike = {bare(key): [bare(other["c"]) for other in others] for key, others in confusables_data.items()}
    prototypes = {}
    for character, others in alike.items():
        # Where two characters list only each other, either may be the prototype, as long as both agree.
        if len(character) == 1 == len(others) and (len(alike.get(others[0], ())) > 1 or others[0] < character):
            prototypes[character] = others[0]
    return prototypes
