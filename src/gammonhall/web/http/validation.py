"""What is wrong with a value, in the site's own words instead of pydantic's."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from gammonhall.i18n.words import Text, say

# The fields that people type into. Any other is called by its name in the API.
_FIELDS = {
    "name": say("The name"),
    "password": say("The password"),
    "new_password": say("The new password"),
    "code": say("The code"),
    "text": say("The text"),
    "play": say("The play"),
    "position": say("The position"),
    "start": say("The starting position"),
}

_SENTENCES: dict[str, Callable[[str, Any], Text]] = {
    "missing": lambda what, _: say("{what} is missing.", what=what),
    "extra_forbidden": lambda what, _: say("{what} is not known here.", what=what),
    "string_too_long": lambda what, most: say("{what} may have at most {most} characters.", what=what, most=most),
    "string_too_short": lambda what, least: (
        say("{what} needs at least {least} characters.", what=what, least=least)
        if least > 1
        else say("{what} is empty.", what=what)
    ),
    "too_long": lambda what, most: say("{what} may have at most {most} entries.", what=what, most=most),
    "too_short": lambda what, least: say("{what} has too few entries: the least is {least}.", what=what, least=least),
    "string_pattern_mismatch": lambda what, form: say("{what} must have the form {form}.", what=what, form=form),
    "greater_than_equal": lambda what, least: say("{what} must be at least {least}.", what=what, least=least),
    "greater_than": lambda what, limit: say("{what} must be more than {limit}.", what=what, limit=limit),
    "less_than_equal": lambda what, most: say("{what} may be at most {most}.", what=what, most=most),
    "less_than": lambda what, limit: say("{what} must be less than {limit}.", what=what, limit=limit),
    "literal_error": lambda what, expected: say(
        "{what} must be one of these: {choices}.", what=what, choices=re.sub(" or ", ", ", expected).replace("'", "")
    ),
    "string_unicode": lambda what, _: say("{what} has a broken character.", what=what),
    # The other faults are known by their first word, as in int_type, int_parsing and int_from_float.
    "string": lambda what, _: say("{what} must be a text.", what=what),
    "int": lambda what, _: say("{what} must be a whole number.", what=what),
    **dict.fromkeys(("float", "finite"), lambda what, _: say("{what} must be a number.", what=what)),
    "bool": lambda what, _: say("{what} must be true or false.", what=what),
    "list": lambda what, _: say("{what} must be a list.", what=what),
    **dict.fromkeys(("dict", "model"), lambda what, _: say("{what} must be a JSON object.", what=what)),
    "json": lambda what, _: say("{what} is not valid JSON.", what=what),
}
_BOUNDS = ("max_length", "min_length", "pattern", "ge", "gt", "le", "lt", "expected")


def describe(fault: Mapping[str, Any], what: str | None = None) -> Text:
    """One of a validation error's `errors()` as a sentence about `what`, by default the field that it is in."""
    kind, context = fault["type"], fault.get("ctx", {})
    what = what or _field(() if kind == "json_invalid" else fault["loc"])
    if isinstance(cause := context.get("error"), ValueError):
        if cause.args and isinstance(cause.args[0], Text):
            return cause.args[0]
        return say("{what}: {cause}.", what=what, cause=str(cause).rstrip("."))
    sentence = _SENTENCES.get(kind) or _SENTENCES.get(kind.partition("_")[0])
    if sentence is None:
        return say("{what} has a value that cannot be used.", what=what)
    bound = next((context[name] for name in _BOUNDS if name in context), None)
    return sentence(what, int(bound) if isinstance(bound, float) and bound.is_integer() else bound)


def _field(place: tuple[int | str, ...]) -> Text:
    # FastAPI puts the part of the request first, and pydantic names the member of a union that it tried in brackets.
    parts = place[1:] if place[:1] in (("body",), ("query",), ("path",)) else place
    name = ".".join(str(part)[:40] for part in parts if "[" not in str(part))
    if not name:
        return say("The request")
    return _FIELDS.get(name) or say("The field “{name}”", name=name)
