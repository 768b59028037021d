"""Finds every marked message, and brings the catalogues into line. scripts/messages runs this."""

import io
import re
from contextlib import redirect_stderr

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.pofile import read_po, write_po

from gammonhall.i18n.languages import CATALOGUES, DEFAULT, LANGUAGES
from gammonhall.web.rendering.phrases import phrases_in

PACKAGE = CATALOGUES.parents[1]
TRANSLATED = [code for code in LANGUAGES if code != DEFAULT]
_JINJA = {"trimmed": "true", "newstyle_gettext": "true", "silent": "false"}


def marked():
    """Each message as (file, id, context), file by file in the order of the source."""
    for path in sorted(PACKAGE.rglob("*")):
        name = path.relative_to(PACKAGE).as_posix()
        if path.suffix == ".js":
            for text, plural, context in phrases_in(path.read_text("utf-8")):
                yield name, (text, plural) if plural else text, context
        elif path.suffix == ".html":
            found = extract("jinja2.ext:babel_extract", io.BytesIO(path.read_bytes()), DEFAULT_KEYWORDS, (), _JINJA)
            yield from ((name, message, context) for _, message, _, context in found)
        elif path.suffix == ".py" and re.search(rb"say\(|Sentence\(", source := path.read_bytes()):
            # Babel warns of every f-string among a message's values.
            with redirect_stderr(io.StringIO()):
                found = list(extract("python", io.BytesIO(source), {"say": None, "Sentence": (2,)}))
            yield from ((name, message, context) for _, message, _, context in found)


def template():
    catalogue = Catalog()
    for name, message, context in marked():
        catalogue.add(message, locations=[(name, None)], context=context)
    return catalogue


def read(language):
    with (CATALOGUES / f"{language}.po").open("rb") as source:
        return read_po(source, locale=language)


def write(language, catalogue):
    """The header is written here, because Babel's has dates, which would make every run a change."""
    body = io.BytesIO()
    write_po(body, catalogue, width=120, omit_header=True, ignore_obsolete=True, include_lineno=False)
    fields = (
        f"Language: {language}",
        "Content-Type: text/plain; charset=utf-8",
        f"Plural-Forms: {catalogue.plural_forms}",
    )
    header = "# Translated by a language model. docs/translating.md has the glossary.\n" + 'msgid ""\nmsgstr ""\n'
    header += "".join(f'"{field}\\n"\n' for field in fields)
    (CATALOGUES / f"{language}.po").write_text(f"{header}\n{body.getvalue().decode().rstrip()}\n", "utf-8")


def forms(text):
    return list(text) if isinstance(text, tuple | list) else [text or ""]


def untranslated(catalogue):
    return [message for message in catalogue if message.id and (message.fuzzy or not all(forms(message.string)))]


if __name__ == "__main__":
    for code in TRANSLATED:
        (CATALOGUES / f"{code}.po").touch()
        updated = read(code)
        updated.update(template())
        write(code, updated)
        print(f"{code}.po: {len(updated)} messages, of which {len(untranslated(updated))} are empty or fuzzy.")
