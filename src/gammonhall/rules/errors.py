"""What the rules raise. Every message is one line that a player can act on."""

QUOTED_LENGTH = 40


class RulesError(ValueError):
    """Input that the rules cannot accept."""


class NotationError(RulesError):
    """Text that is not a position, a roll, a play or a record, or a position that cannot exist."""


class IllegalPlayError(RulesError):
    """A play that breaks a rule, or that could mean two different results."""


class GameOverError(RulesError):
    """Plays were asked for in a finished game."""


def quoted(text: object) -> str:
    """Somebody's text, made short and printable for a one-line message."""
    shown = str(text)
    if len(shown) > QUOTED_LENGTH:
        shown = shown[:QUOTED_LENGTH] + "…"
    return repr(shown)
