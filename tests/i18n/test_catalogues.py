"""Every text that players meet is marked, and every marked text is translated. `scripts/messages` is the first cure."""

import gettext
import json
import re

import pytest

from gammonhall.rules import VARIANTS
from gammonhall.web.rendering.phrases import Phrase, phrases_for, phrases_in
from tests.i18n import unmarked
from tests.i18n.extraction import PACKAGE, TRANSLATED, forms, read, template, untranslated

READERS = {".js": unmarked.in_script, ".html": unmarked.in_template, ".css": unmarked.in_style}
PLACEHOLDER = re.compile(r"\{[^{}]*\}|%\(\w+\)[sd]|[{}]")
# A straight quotation mark would end the attribute that a template's message stands in.
MARKUP = re.compile(r'<[^>]*>|[<>"]|%(?!\(\w+\)[sd])')


@pytest.fixture(scope="module")
def wanted():
    return keys(template())


@pytest.fixture(scope="module", params=TRANSLATED)
def catalogue(request):
    return read(request.param)


def keys(catalogue):
    return {(message.context, *forms(message.id)) for message in catalogue if message.id}


def pairs(catalogue):
    messages = (message for message in catalogue if message.id)
    return [pair for message in messages for pair in zip(forms(message.id), forms(message.string), strict=True)]


def test_no_marked_message_is_missing(catalogue, wanted):
    assert wanted - keys(catalogue) == set()


def test_no_translation_is_empty_or_fuzzy(catalogue):
    assert [message.id for message in untranslated(catalogue)] == []


def test_no_message_is_obsolete(catalogue, wanted):
    assert keys(catalogue) - wanted == set()
    assert not catalogue.obsolete


def test_placeholders_and_markup_are_the_originals(catalogue):
    def shape(text):
        return set(PLACEHOLDER.findall(text)), sorted(MARKUP.findall(text.replace("%%", "")))

    assert [(english, text) for english, text in pairs(catalogue) if text and shape(english) != shape(text)] == []


def test_a_language_has_two_plural_forms_as_the_client_expects(catalogue):
    assert [gettext.c2py(catalogue.plural_expr)(count) for count in (1, 2, 5, 21)] == [0, 1, 1, 1]


def test_the_names_that_are_looked_up_as_the_site_runs_are_marked_somewhere(wanted):
    names = {name.title() for rules in VARIANTS.values() for name in (*rules.seats, *rules.teams)}
    assert {(None, name) for name in names | {rules.title for rules in VARIANTS.values()}} <= wanted


def test_french_punctuation_never_begins_a_line():
    assert [text for _, text in pairs(read("fr")) if re.search(r" [;:!?»]|« ", text)] == []


def test_no_french_word_would_have_to_be_elided_before_argent_or_or():
    assert [text for _, text in pairs(read("fr")) if re.search(r"\b(de|que|le|la) \{(seat|mover|roller)\}", text)] == []


def test_no_english_is_left_unmarked():
    files = [path for path in sorted((PACKAGE / "web").rglob("*")) if path.suffix in READERS]
    found = [(path.name, text) for path in files for text in READERS[path.suffix](path.read_text("utf-8"))]
    assert len(files) > 100
    assert found == []


@pytest.mark.parametrize(
    ("suffix", "source", "found"),
    [
        (".js", 'tell("Your turn"); say("My turn"); // "Not this"', ["Your turn"]),
        (".js", 'html("p", { class: "quiet small" }, `${a ? `${b} wins` : say("A draw")}.`)', ["\0 wins"]),
        (".js", 'say("Hello {name}", { name: name || "Nobody" })', ["Nobody"]),
        (".html", '<p title="Hint">{{ _("Yes") }} or {% trans %}no{% endtrans %}</p>', ["Hint", "or"]),
        (".html", '{{ button("undo", "Undo") }}{{ button("go", _("Go")) }}', ["Undo"]),
        (".css", 'p::after { content: "Empty"; } q::after { content: "·"; }', ["Empty"]),
    ],
)
def test_unmarked_english_is_noticed(suffix, source, found):
    assert list(READERS[suffix](source)) == found


def test_messages_are_found_inside_other_messages_and_template_strings():
    source = 'say("A {b}", { b: `${plural("1 \\"c\\"", "{count} d", n)}` }); sayIn("where", "E"); it.say("no")'
    assert list(phrases_in(source)) == [Phrase("A {b}"), Phrase('1 "c"', "{count} d"), Phrase("E", context="where")]


def test_a_page_gets_its_own_modules_messages_and_an_english_page_none():
    sent = json.loads(re.search(">(.*)<", phrases_for("learn/rules.js", "fr"))[1])
    assert sent["Board"] == "Plateau"
    assert "Play a game" not in sent
    assert "Play a game" in phrases_for("learn/lesson.js", "fr")
    assert phrases_for("learn/lesson.js", "en") == ""
