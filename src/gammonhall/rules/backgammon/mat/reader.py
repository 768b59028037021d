"""Reads a `.mat` file game by game and checks it against the rules. Every refusal names its line and its cause."""

import re
from dataclasses import replace

from gammonhall.i18n.words import say
from gammonhall.rules.backgammon.mat.plays import is_left_out, play_of
from gammonhall.rules.backgammon.mat.results import result_of
from gammonhall.rules.backgammon.mat.text import LEFT, Entry, GameText, MatchText, split_match
from gammonhall.rules.base import Rules
from gammonhall.rules.dice import FACES, parse_dice
from gammonhall.rules.errors import GameOverError, IllegalPlayError, NotationError, quoted
from gammonhall.rules.gammon.position import SEATS, Position
from gammonhall.rules.records.builder import RecordBuilder
from gammonhall.rules.records.lines import at_line
from gammonhall.rules.records.record import TAKEN, Record

MAX_NAME = 100
MAX_ENTRIES = 10_000
NO_ROLL = "The file has no roll here; none could be played."

_KEPT_TAGS = {"site": "Site", "event": "Event", "round": "Round"}
_CUBE_VALUE = re.compile(r"(?:=+>|to)?\s*+([0-9]{1,9})")


def read_match(rules: Rules[Position], text: str) -> list[Record]:
    match = split_match(text)
    _check_header(match)
    games = [_seated_like(match.games[0], game) for game in match.games]
    length, tags = match.length or 0, _shared_tags(match)
    score = list(games[0].score or (0, 0)) if length else [0, 0]
    records: list[Record] = []
    for game, following in zip(games, [*games[1:], None], strict=True):
        if length and max(score) >= length:
            if game.entries or not records:
                with at_line(game.line):
                    raise GameOverError(say("The match is already over, but another game follows."))
            break
        if length and game.score and list(game.score) != score:
            with at_line(game.score_line):
                raise NotationError(
                    say(
                        "The score is given as {given}, but after the games before it is {right}.",
                        given=_dashed(game.score),
                        right=_dashed(score),
                    )
                )
        own = {"MatchTo": str(length), "Score": _dashed(score)} if length else {}
        if _is_crawford(match, game, score, records):
            own["Crawford"] = "1"
        records.append(_read_game(rules, game, following, tags | own))
        if (result := records[-1].result) and result.winner:
            score[SEATS.index(result.winner)] += result.points
    return records


def _dashed(score: list[int] | tuple[int, ...]) -> str:
    return "-".join(map(str, score))


def _check_header(match: MatchText) -> None:
    if match.tag("variation").lower() not in ("", "backgammon", "standard"):
        with at_line(match.tags["variation"][0]):
            raise NotationError(
                say("The game is {name}, which is not played here.", name=quoted(match.tag("variation")))
            )
    if sum(len(game.entries) for game in match.games) > MAX_ENTRIES:
        raise NotationError(say("A file has at most {most} turns.", most=MAX_ENTRIES))


def _shared_tags(match: MatchText) -> dict[str, str]:
    # The header's Player 1 is not always the left player, so the games' own names go first.
    names = match.games[0].names or (match.tag("player 1"), match.tag("player 2"))
    date = re.fullmatch(r"([0-9]{4})[-./]([0-9]{2})[-./]([0-9]{2})", match.tag("eventdate"))
    tags = {seat.title(): name for seat, name in zip(SEATS, names, strict=True)}
    tags |= {name: match.tag(theirs) for theirs, name in _KEPT_TAGS.items()}
    tags |= {
        "Date": "-".join(date.groups()) if date else "",
        "Imported": "mat",
        "Cube": "" if match.tag("cubelimit") == "1" else "1",
        "Jacoby": "1" if match.tag("jacoby").lower() == "on" and not match.length else "",
    }
    return {name: value[:MAX_NAME].strip() for name, value in tags.items() if value}


def _seated_like(first: GameText, game: GameText) -> GameText:
    """Some programs put each game's starter on the left."""
    if game.names != first.names[::-1] or game.names == first.names:
        return game
    entries = [entry if entry.side is None else entry._replace(side=1 - entry.side) for entry in game.entries]
    return replace(game, names=first.names, score=game.score[::-1], entries=entries)


def _is_crawford(match: MatchText, game: GameText, score: list[int], earlier: list[Record]) -> bool:
    needed = sorted((match.length or 0) - points for points in score)
    if match.tag("crawford").lower() == "off" or match.tag("cubelimit") == "1" or not needed[0] == 1 < needed[1]:
        return False
    if not earlier:
        # The file begins in the middle of the match, so only a double can tell that the Crawford game is past.
        return all(entry.word != "double" for entry in game.entries)
    before = earlier[-1]
    return max(before.stakes[0].score.values()) < max(score) or (
        "Crawford" in before.tags and not (before.result and before.result.winner)
    )


def _read_game(rules: Rules[Position], text: GameText, following: GameText | None, tags: dict[str, str]) -> Record:
    actions = [entry for entry in text.entries if entry.word not in ("win", "resign")]
    won = next((entry for entry in text.entries if entry.word == "win"), None)
    starter = actions[0].side or LEFT if actions else LEFT
    game = RecordBuilder(rules, rules.parse(rules.openings[starter]), tags)
    resigner = None
    for entry in actions:
        with at_line(entry.line):
            if resigner is not None or (won and entry.line > won.line):
                raise GameOverError(say("The game is already over, but another turn follows."))
            if entry.word == "roll":
                resigner = _roll(game, entry, text.names, last=entry is actions[-1])
            elif entry.word == "drop" and len(game.cube) > len(TAKEN):
                # A record has no dropped beaver. It costs the same as resigning before it.
                resigner, game.cube = (game.position.side + len(game.cube) + 1) % 2, game.cube[:-1]
            else:
                _decide(game, entry, text.names)
    return result_of(game, text, following, resigner)


def _roll(game: RecordBuilder, entry: Entry, names: tuple[str, ...], last: bool) -> int | None:
    """Gives the side that rolled and then did not play."""
    dice = parse_dice(entry.dice)
    _come_to(game, entry, names)
    roll = game.roll(dice)
    if last and is_left_out(entry.rest) and roll.can_move():
        return int(game.position.side)
    game.play(dice, play_of(roll, entry.rest))
    return None


def _decide(game: RecordBuilder, entry: Entry, names: tuple[str, ...]) -> None:
    word = entry.word
    if word in ("double", "beaver", "raccoon") and game.cube:
        # Each of these words is used for all three, and they follow one another with no take between.
        if game.cube == TAKEN[:1]:
            game.decide("take")
        word = "raccoon" if "beaver" in game.cube else "beaver"
    elif word == "take" and len(game.cube) > len(TAKEN):
        return
    elif word == "double":
        _come_to(game, entry, names)
        if game.stakes.crawford:
            raise IllegalPlayError(
                say(
                    "There is no doubling in the Crawford game (M5). A match without that rule needs the line "
                    '; [Crawford "Off"].'
                )
            )
    value = 2 * game.stakes.value
    game.decide(word)
    if word not in ("take", "drop") and (given := _CUBE_VALUE.match(entry.rest)) and int(given[1]) != value:
        raise IllegalPlayError(say("The cube goes to {value} here, not to {given} (M4).", value=value, given=given[1]))


def _come_to(game: RecordBuilder, entry: Entry, names: tuple[str, ...]) -> None:
    """Make sure that it is the turn of the entry's column. A side that is shut out need not have rolled."""
    side = game.position.side
    if entry.side in (None, side) or game.reached():
        return
    if game.rules.can_move(game.position, SEATS[side], FACES):
        name = quoted(names[side]) if names else game.rules.titles[SEATS[side]]
        raise IllegalPlayError(say("It is the turn of {name}, but this is in the other player's column.", name=name))
    game.play((2, 1), game.roll((2, 1)).plays()[0], (NO_ROLL,))
