"""The languages that the site speaks, from gettext catalogues that are read as they are, with no compiling step."""

import io
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

from gammonhall.i18n.words import Text

LANGUAGES = {"en": "English", "fr": "Français"}
DEFAULT = "en"
CATALOGUES = Path(__file__).with_name("locale")


@cache
def translations(language: str) -> NullTranslations:
    if language == DEFAULT:
        return NullTranslations()
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = io.BytesIO()
    with (CATALOGUES / f"{language}.po").open("rb") as source:
        write_mo(compiled, read_po(source))
    compiled.seek(0)
    return GNUTranslations(compiled)


def translated(text: str, language: str) -> str:
    """Only a marked message changes: anything else may be somebody's own words."""
    if not isinstance(text, Text):
        return text
    return str(text) if language == DEFAULT else text.translated(translations(language).gettext)
