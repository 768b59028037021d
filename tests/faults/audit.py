"""What must hold after any faults: the stored log against what the players were told."""

from collections import Counter

from gammonhall.rules import RulesError
from gammonhall.rules.fair import turn_dice
from gammonhall.rules.records.verify import verify_record
from gammonhall.store import log
from gammonhall.store.engine import open_engine
from gammonhall.table import events
from gammonhall.table.evolve import replay
from gammonhall.table.record import record_of

SHARED_KEYS = ("position", "turn", "turns", "result", "clocks", "seeds")


def stored_lines(url, tables):
    engine = open_engine(url)
    with engine.connect() as connection:
        lines = {table: log.lines(connection, table) for table in tables}
    engine.dispose()
    return lines


def findings(lines, players):
    """Everything that is wrong with one finished game."""
    entries = [events.decode(line.entry) for line in lines]
    if [line.seq for line in lines] != list(range(1, len(lines) + 1)):
        yield "the log has a gap"
    yield from _exactly_once(lines, entries, players)
    try:
        table = replay(entries)
        # The record is made by playing each turn again, and its dice are derived again from the seeds.
        yield from verify_record(str(record_of(table))).faults
    except (RulesError, ValueError) as error:
        yield f"the game does not replay: {error}"
        return
    yield from _as_seen(table, players)
    yield from _as_heard(entries, players)


def _exactly_once(lines, entries, players):
    receipts = Counter(line.receipt for line in lines if line.receipt)
    by_receipt = {line.receipt: entry for line, entry in zip(lines, entries, strict=True)}
    told = {f"{player.id}:{name}": command for player in players for name, command in player.acknowledged.items()}
    for receipt, command in told.items():
        if receipts[receipt] != 1:
            yield f"{command} was acknowledged, and is in the log {receipts[receipt]} times"
        elif not any(_is_effect(event, command) for event in by_receipt[receipt].events):
            yield f"{command} is in the log as something else"
    for line, entry in zip(lines[1:], entries[1:], strict=True):
        if entry.by and line.receipt not in told:
            yield f"entry {line.seq} is of a command that was never acknowledged"


def _is_effect(event, command):
    match command["type"], event:
        case "play", events.Played():
            return sorted(event.play.split()) == sorted(command["play"].split())
        case "chat", events.Said():
            return event.message.text == command["text"]
        case "join", events.Seated():
            return event.seat == command["seat"]
    return command["type"] == "resign" and isinstance(event, events.ResignationSet | events.Ended)


def _as_seen(table, players):
    turns = table.game.turns
    plays = {(number, *turn.dice, turn.position) for number, turn in enumerate(turns, 1)}
    rolls = {play[:3] for play in plays}
    last_rolls = {roll for player in players for roll in player.rolls_seen if roll[0] == len(turns) + 1}
    if last_rolls - {(len(turns) + 1, *turn_dice(table.game.key, len(turns) + 1))}:
        yield f"the roll that was never played changed: {sorted(last_rolls)}"
    for player in players:
        if changed := player.rolls_seen - rolls - last_rolls:
            yield f"a player saw rolls that changed: {sorted(changed)}"
        if player.plays_seen != plays:
            yield f"a player's turns differ from the log's: {sorted(player.plays_seen ^ plays)}"
        if differing := [key for key in SHARED_KEYS if player.view[key] != players[0].view[key]]:
            yield f"players disagree about {differing}"
        if player.view["position"] != table.game.text:
            yield f"a player's board is not the log's: {player.view['position']}"


def _as_heard(entries, players):
    """Players leave once they see the end, so they are not owed a line that was still on its way then."""
    happened = [event for entry in entries for event in entry.events]
    end = next((index for index, event in enumerate(happened) if isinstance(event, events.Ended)), len(happened))
    for player in players:
        held = Counter(message["text"] for message in player.view["chat"])
        if lacking := _readable(happened[:end], player) - held:
            yield f"a player's chat lacks {sorted(lacking)}"
        if surplus := held - _readable(happened, player):
            yield f"a player's chat has too many of {sorted(surplus)}"


def _readable(happened, player):
    messages = (event.message for event in happened if isinstance(event, events.Said))
    return Counter(message.text for message in messages if message.readers is None or player.id in message.readers)
