"""Messages that players read. They are English strings that remember their template, so the site can translate them."""

from collections.abc import Callable, Mapping


class Text(str):
    template: str
    values: Mapping[str, object]

    def translated(self, gettext: Callable[[str], str]) -> str:
        values = {
            name: value.translated(gettext) if isinstance(value, Text) else value for name, value in self.values.items()
        }
        return gettext(self.template).format(**values)


def say(template: str, /, **values: object) -> Text:
    """Mark a message for the catalogues. The template is a literal with `{name}` for each value."""
    text = Text(template.format(**values))
    text.template, text.values = template, values
    return text


def named(seat: str) -> Text:
    """A seat's name as players read it. The boards' drawings put these names into the catalogues."""
    own, _, number = seat.partition("-")
    return say("{seat} {number}", seat=named(own), number=number) if number else say(seat.title())
