"""Accounts' names: any script, but nothing invisible, and no two that look alike."""

import unicodedata
from functools import cache

from gammonhall.errors import InvalidError
from gammonhall.i18n.words import say

PUNCTUATION = " -_.'’·"

# Letters and marks by category that draw nothing: Hangul fillers, the grapheme joiner, variation selectors.
_SELECTORS = (*range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0))
_INVISIBLE = frozenset([0x034F, 0x115F, 0x1160, 0x17B4, 0x17B5, *range(0x180B, 0x1810), 0x3164, 0xFFA0, *_SELECTORS])
MAX_MARKS = 3


def check_account_name(name: str) -> None:
    marks = 0
    for character in name:
        kind = unicodedata.category(character)[0]
        marks = marks + 1 if kind == "M" else 0
        if ord(character) in _INVISIBLE or marks > MAX_MARKS or not (kind in "LMN" or character in PUNCTUATION):
            raise InvalidError(
                say(
                    "A name has letters of any script, digits, spaces and - _ . ' only, and not {code}.",
                    code=f"U+{ord(character):04X}",
                )
            )
    if not name[0].isalnum():
        raise InvalidError(say("A name begins with a letter or a digit."))


def name_key(name: str) -> str:
    """What an account is found by: equal for names that differ in case, spacing or look-alike small letters."""
    return shape_key(name.casefold())


def shape_key(name: str) -> str:
    """Equal for names that look alike as written (after Unicode TS 39).

    One key cannot serve for both: Greek capital nu looks like N and its small form like v, and N is not v.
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
    return unicodedata.normalize("NFKD", text).replace("i", "l")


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
