"""`gammonhall plays`."""

from typing import Annotated

import typer

from gammonhall import rules


def plays(
    variant: Annotated[str, typer.Argument(help=", ".join(rules.VARIANTS))],
    position: Annotated[str, typer.Argument(help=f'such as "{rules.DEFAULT.openings[0]}"')],
    dice: Annotated[str, typer.Argument(help="such as 64 or 6-4")],
    results: Annotated[bool, typer.Option("--results", help="Add the position that each play leads to.")] = False,
) -> None:
    """List the legal plays of a roll, one a line."""
    game = rules.variant(variant)
    legal = game.legal_plays(game.parse(position), rules.parse_dice(dice))
    width = max(len(str(play)) for play in legal)
    for play in legal:
        print(f"{play!s:{width}}  ->  {play.result}" if results else play)
