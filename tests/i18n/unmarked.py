"""Finds English that was never marked. It reads the source, so it also sees states that no test brings about."""

import re
from html.parser import HTMLParser

from jinja2 import Environment, nodes

_PROSE = re.compile(
    r"^[AI] [a-z]|(?:^|[ (])[A-Z][a-z]+\b(?!-[A-Z])|\b[a-z]{2,}[,:]? [a-z]{2,}\b|\0(?:'s|:? [a-z]{2,}\b)|\b[a-z]{2,} \0"
)
_NAMES = re.compile(
    r"Gammonhall|Enter|Escape|Tab|Backspace|Delete|Home|End|Notification|Files|gammonhall serve.*"
    r"|(?:small|choice) (?:primary|danger|quiet)|Unidentified|\(prefers-.*"
)
_SPOKEN = {"aria-label", "aria-valuetext", "title", "placeholder", "alt", "label"}

_TOKEN = re.compile(
    r"""/\*.*?\*/|//[^\n]*|(?<=[(=] )/[^/\n]+/|(?<=\()/[^/\n]+/|"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|[`{}]""", re.S
)
_CHUNK = re.compile(r"((?:[^`\\$]|\\.|\$(?!\{))*)(`|\$\{)", re.S)
_MARKED = re.compile(r"""\b(?:say\(|(?:sayIn|plural)\((?:\s*"(?:[^"\\]|\\.)*",)?)\s*$""")
_FOR_MACHINES = re.compile(
    r"(?:\b(?:class|className|kind|transform|rel|SHAPES|CACHE)(?::| =) (?:[^,\n]*[?&:] )?"
    r"|\b(?:find|querySelector|querySelectorAll|closest|matches|matchMedia|new TypeError)\()$"
)


def in_script(source):
    for start, text in _literals(source):
        before = source[max(0, start - 400) : start]
        if _is_prose(text) and not _MARKED.search(before) and not _FOR_MACHINES.search(before):
            yield text


def in_template(source):
    tree = Environment(extensions=["jinja2.ext.i18n"]).parse(source)
    markup = _Markup()
    bare = re.sub(r"\{% block body_class %\}.*?\{% endblock %\}", "", source)
    for piece in Environment(extensions=["jinja2.ext.i18n"]).parse(bare).find_all(nodes.TemplateData):
        markup.feed(piece.data + " ")
    markup.close()
    yield from (text for text in markup.texts if re.search("[A-Za-z]{2}", _NAMES.sub("", text)))
    calls = (call for call in tree.find_all(nodes.Call) if re.fullmatch("_|.*gettext", getattr(call.node, "name", "")))
    marked = {id(argument) for call in calls for argument in call.args}
    constants = (node.value for node in tree.find_all(nodes.Const) if id(node) not in marked)
    yield from (text for text in constants if isinstance(text, str) and _is_prose(text))


def in_style(source):
    return re.findall(r"""\bcontent: ["']([^"']*[A-Za-z]{2}[^"']*)""", source)


def _is_prose(text):
    return _PROSE.search(text) and not _NAMES.fullmatch(text)


def _literals(source):
    """Each string with where it starts. In a template string, a null stands for each value."""
    at, nesting = 0, []
    while token := _TOKEN.search(source, at):
        at = token.end()
        if token[0][0] in "\"'":
            yield token.start(), token[0][1:-1]
        elif token[0] == "{":
            nesting.append(None)
        elif token[0] in "`}" and (template := (token.start(), "") if token[0] == "`" else nesting.pop()):
            chunk = _CHUNK.match(source, at)
            at, start, text = chunk.end(), template[0], template[1] + chunk[1]
            if chunk[2] == "`":
                yield start, text
            else:
                nesting.append((start, text + "\0"))


class _Markup(HTMLParser):
    def __init__(self):
        super().__init__()
        self.texts = []
        self._in_code = False

    def handle_starttag(self, tag, attrs):
        self._in_code = tag == "code"
        described = ("name", "description") in attrs
        self.texts += [text for name, text in attrs if text and (name in _SPOKEN or (described and name == "content"))]

    def handle_endtag(self, tag):
        self._in_code = False

    def handle_data(self, data):
        if not self._in_code:
            self.texts.append(data.strip())
