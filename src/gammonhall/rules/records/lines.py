"""A file's bytes as lines of text, whatever its format."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager

from charset_normalizer import from_bytes

from gammonhall.i18n.words import say
from gammonhall.rules.errors import NotationError, RulesError

MAX_BYTES = 512 * 1024
MAX_PIECE = 2000
ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be", "cp1252"]


def decoded(data: bytes | str) -> str:
    if len(data) > MAX_BYTES:
        raise NotationError(say("A record has at most {most} kB, and this is larger.", most=MAX_BYTES // 1024))
    if isinstance(data, bytes):
        # A record is no prose, so no encoding is ruled out for the share of figures and signs in it.
        found = from_bytes(data, cp_isolation=ENCODINGS, threshold=1, preemptive_behaviour=False).best()
        if found is None:
            raise NotationError(say("The file is not text, or is damaged: save it as UTF-8."))
        data = str(found)
    return unicodedata.normalize("NFC", data)


@contextmanager
def at_line(number: int) -> Iterator[None]:
    """Put the line's number before whatever the rules refuse."""
    try:
        yield
    except RulesError as error:
        raise type(error)(say("Line {line}: {cause}", line=number, cause=error.args[0])) from None


def check_length(piece: str) -> None:
    if len(piece) > MAX_PIECE:
        raise NotationError(say("A tag, turn or comment has at most {most} characters.", most=MAX_PIECE))


def printable(text: str) -> str:
    """Without the characters that steer a terminal or cannot be stored."""
    return "".join(" " if unicodedata.category(letter) in ("Cc", "Cs") else letter for letter in text)
