"""Writes a match as `.mat` text, in the layout that GNU Backgammon and eXtreme Gammon import."""

import re
from collections.abc import Iterator, Sequence

from gammonhall.i18n.words import say
from gammonhall.rules.backgammon.mat.plays import play_text
from gammonhall.rules.backgammon.mat.text import LEFT, OPENING
from gammonhall.rules.errors import RulesError
from gammonhall.rules.gammon.position import SEATS
from gammonhall.rules.records.lines import printable
from gammonhall.rules.records.record import TAKEN, Record
from gammonhall.rules.stakes import MAX_CUBE

WIDTH = 33
"""Of the left column: the longest play leaves the two spaces by which other programs tell the columns apart."""


def write_match(games: Sequence[Record]) -> str:
    first = games[0]
    if any(str(game.start) not in game.rules.openings for game in games):
        raise RulesError(say("A .mat file cannot hold a game from a set-up position. Download its record instead."))
    names, stakes = [_name(games[-1], team) for team in SEATS], first.stakes[0]
    tags = {
        "Site": first.tags.get("Site", "" if "Imported" in first.tags else "Gammonhall"),
        "Event": first.tags.get("Event", ""),
        "Round": first.tags.get("Round", ""),
        "Player 1": names[0],
        "Player 2": names[1],
        "EventDate": first.tags.get("Date", "").replace("-", "."),
        "Variation": "Backgammon",
        **_rules_in_force(games),
        "CubeLimit": str(MAX_CUBE if stakes.cube else 1),
    }
    lines = [f'; [{name} "{_harmless(value)}"]' for name, value in tags.items() if value]
    lines += ["", f" {stakes.match_to or 0} point match"]
    score = [stakes.score.get(team, 0) for team in SEATS]
    for number, game in enumerate(games, 1):
        left, right = (f"{name} : {points}" for name, points in zip(names, score, strict=True))
        lines += ["", f" Game {number}", f" {left:{WIDTH + 2}}  {right}", *_rows(game)]
        if game.result and game.result.winner:
            # GNU Backgammon counts no result until a game has begun.
            lines += [] if game.turns else [f"; Set Pos={OPENING}"]
            side, points = SEATS.index(game.result.winner), game.result.points
            score[side] += points
            ending = " and the match" if stakes.match_to and score[side] >= stakes.match_to else ""
            lines.append(f"{'':{6 + WIDTH * side}}Wins {points} point{'s' * (points > 1)}{ending}")
    return "\n".join(lines) + "\n"


def _rules_in_force(games: Sequence[Record]) -> dict[str, str]:
    if length := games[0].stakes[0].match_to:
        away = (sorted(length - points for points in game.stakes[0].score.values()) for game in games)
        first = next((game for game, needs in zip(games, away, strict=True) if needs[0] == 1 < needs[1]), games[0])
        return {"Crawford": "Off" if first is not games[0] and "Crawford" not in first.tags else "On"}
    beavers = any("beaver" in turn.cube for game in games for turn in game.turns)
    return {
        "Jacoby": "On" if any("Jacoby" in game.tags for game in games) else "Off",
        "Beaver": "On" if beavers else "Off",
    }


def _name(game: Record, team: str) -> str:
    names = (game.tags.get(seat.title(), "") for seat in game.lineup.teams[team])
    return _harmless(" & ".join(dict.fromkeys(filter(None, names)))).lstrip("#> ") or team.title()


def _harmless(text: str) -> str:
    """The format has no escapes, and these signs end a name or a tag."""
    return " ".join(re.sub(r'[:;"\[\]\\]', " ", printable(text)).split())


def _rows(game: Record) -> Iterator[str]:
    rows: list[list[str]] = []
    previous = None
    for side, entry in _entries(game):
        if side == LEFT or previous != LEFT:
            rows.append(["", ""])
        rows[-1][side], previous = entry, side
    # With its spaces even where the right column is empty: GNU Backgammon misreads a short line.
    return (f"{number:3}) {left:{WIDTH}}{right}" for number, (left, right) in enumerate(rows, 1))


def _entries(game: Record) -> Iterator[tuple[int, str]]:
    for position, stakes, turn in zip(game.positions, game.stakes, [*game.turns, None], strict=True):
        words = turn.cube if turn else game.last_cube
        if len(words) > len(TAKEN):
            words = ("double", *words[len(TAKEN) :])
        elif len(words) == 1 and game.result:
            # GNU Backgammon would count a resignation at the value that was offered.
            words = ()
        for at, word in enumerate(words):
            value = "" if word in ("take", "drop") else f" => {stakes.value * 2 ** (at + 1)}"
            yield (position.side + at) % 2, f" {word.title()}s{value}"
        if words[-1:] == ("raccoon",):
            yield 1 - position.side, " Takes"
        if turn:
            yield position.side, f"{turn.dice[0]}{turn.dice[1]}: {play_text(position, turn.play)}".rstrip()
