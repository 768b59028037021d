"""What each seat is called at a table. No two are called the same."""

from collections.abc import Mapping
from itertools import chain, count

from gammonhall.table.values import Sitter

# Stars, since their names need no translation and no person is mistaken for one.
_BOTS = ("Vega", "Rigel", "Sirius", "Mira", "Deneb", "Castor", "Pollux", "Mizar")


def seat_names(seats: Mapping[str, Sitter | None]) -> dict[str, str]:
    """Of those who want one name, an account keeps it, since it is theirs; the others are numbered."""
    claims = []
    for number, (seat, sitter) in enumerate(seats.items()):
        if sitter and sitter.player:
            is_theirs = sitter.player.account and not sitter.name
            claims.append((not is_theirs, number, seat, sitter.name or sitter.player.name))
        elif sitter:
            claims.append((False, number, seat, f"Bot {_BOTS[number % len(_BOTS)]}"))
    names: dict[str, str] = {}
    for *_, seat, wanted in sorted(claims):
        taken = {name.casefold() for name in names.values()}
        choices = chain([wanted], (f"{wanted} ({number})" for number in count(2)))
        names[seat] = next(name for name in choices if name.casefold() not in taken)
    return {seat: names[seat] for seat in seats if seat in names}
