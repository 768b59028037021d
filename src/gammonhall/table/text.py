"""What people may write: names and chat messages, each one line of visible text."""

import unicodedata
from typing import Annotated

from pydantic import AfterValidator, Field

from gammonhall.i18n.words import say
from gammonhall.table.limits import MAX_MESSAGE, MAX_NAME

# Embeddings, overrides and isolates reorder the text around them, so they could rewrite a neighbour's words.
_REORDERING = frozenset(map(chr, [*range(0x202A, 0x202F), *range(0x2066, 0x206A)]))


def _one_line(text: str) -> str:
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    categories = [unicodedata.category(character) for character in text]
    for character, category in zip(text, categories, strict=True):
        if category in ("Cc", "Cs") or character in _REORDERING:
            raise ValueError(say("The text holds an invisible control character. Type it again instead of pasting it."))
    if all(category[0] in "ZM" or category == "Cf" for category in categories):
        raise ValueError(say("Write at least one visible character."))
    return text


Name = Annotated[str, Field(min_length=1, max_length=MAX_NAME), AfterValidator(_one_line)]
MessageText = Annotated[str, Field(min_length=1, max_length=MAX_MESSAGE), AfterValidator(_one_line)]
