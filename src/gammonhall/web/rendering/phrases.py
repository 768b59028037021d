"""The messages of the browser's modules, so that a page carries the translations that it needs and no others."""

import json
import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from gammonhall.i18n.languages import DEFAULT, translations
from gammonhall.web.rendering.assets import assets, imports_of

_STRING = r'"(?:[^"\\\n]|\\.)*"'
_CALL = re.compile(rf"(?<![\w#])(?<!\w\.)(say|sayIn|plural)\(\s*({_STRING})(?:,\s*({_STRING}))?")


class Phrase(NamedTuple):
    text: str
    plural: str | None = None
    context: str | None = None


def phrases_in(source: str) -> Iterator[Phrase]:
    """Babel's own reader of JavaScript misses a call inside another's arguments."""
    for function, first, second in _CALL.findall(source):
        if function == "plural":
            yield Phrase(json.loads(first), plural=json.loads(second))
        elif function == "sayIn":
            yield Phrase(json.loads(second), context=json.loads(first))
        else:
            yield Phrase(json.loads(first))


@cache
def phrases_for(module: str, language: str) -> Markup:
    """What lib/words.js reads. A block of data is not run, so the content security policy lets it stand in the page."""
    if language == DEFAULT:
        return Markup()
    catalogue = translations(language)
    found: dict[str, str | list[str]] = {}
    for name in (module, *imports_of(module)):
        for text, plural, context in phrases_in(assets()[name].source):
            if plural:
                found[f"{text}|{plural}"] = [catalogue.ngettext(text, plural, count) for count in (1, 2)]
            elif context:
                found[f"{context}|{text}"] = catalogue.pgettext(context, text)
            else:
                found[text] = catalogue.gettext(text)
    data = htmlsafe_json_dumps(found, ensure_ascii=False, separators=(",", ":"))
    return Markup('<script type="application/json" class="phrases">{}</script>').format(data) if found else Markup()
