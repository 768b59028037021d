"""Coming to a tournament, leaving it, and taking somebody's place."""

from gammonhall.errors import InvalidError, NotFoundError, NotNowError, NotYoursError, TooManyError
from gammonhall.features.tournaments.model import MAX_ENTRANTS, Entrant, Tournament
from gammonhall.i18n.words import say
from gammonhall.table.values import Player


def check_may_play(tournament: Tournament, player: Player) -> None:
    if tournament.finished:
        raise NotNowError(say("The tournament is over."))
    if player.id in tournament.barred:
        raise NotYoursError(say("The organiser has taken you out of this tournament."))
    if player.bot and not tournament.options.bot_accounts:
        raise NotYoursError(say("This tournament is among people only."))


def join(tournament: Tournament, player: Player, partner: str | None = None) -> None:
    """Joining again changes nothing, or brings back somebody who had left."""
    check_may_play(tournament, player)
    entrant = tournament.entrant_of(player.id)
    if partner and (not tournament.in_pairs or partner == player.id):
        raise InvalidError(say("A partner is another player, in a tournament of fixed pairs."))
    if entrant and not entrant.withdrawn:
        if partner and partner not in entrant.players:
            raise NotNowError(say("You have entered with another partner. Leave first."))
        return
    if tournament.options.format == "knockout" and tournament.rounds:
        raise NotNowError(say("A knockout cannot be entered once it has begun."))
    if entrant:
        if set(entrant.players).intersection(tournament.barred):
            raise NotNowError(say("Your partner is out of this tournament. Ask the organiser for a substitute."))
        entrant.withdrawn = False
        return
    if player.id not in tournament.waiting and len(tournament.entrants) + len(tournament.waiting) >= MAX_ENTRANTS:
        raise TooManyError(say("A tournament can have {most} entrants.", most=MAX_ENTRANTS))
    if not tournament.in_pairs:
        tournament.entrants.append(Entrant(players=[player.id]))
    elif partner and tournament.waiting.get(partner) == player.id:
        _enter_together(tournament, [partner, player.id])
    elif partner and tournament.entrant_of(partner):
        raise NotNowError(say("That player has entered with somebody else."))
    else:
        tournament.waiting[player.id] = partner


def pair_up_singles(tournament: Tournament) -> None:
    """Before a round: those who have named nobody become pairs in the order in which they came, the last with a bot."""
    singles = [player for player, partner in tournament.waiting.items() if partner is None]
    for first in range(0, len(singles), 2):
        pair = singles[first : first + 2]
        if len(pair) == 2 or (tournament.rules.has_engine and pair[0] not in tournament.no_device):
            _enter_together(tournament, pair)


def leave(tournament: Tournament, player_id: str) -> None:
    """A game in play goes on, and points that have been won stay."""
    tournament.waiting.pop(player_id, None)
    entrant = tournament.entrant_of(player_id)
    if entrant is None or tournament.finished:
        return
    if tournament.rounds:
        entrant.withdrawn = True
        return
    tournament.entrants = [other for other in tournament.entrants if other is not entrant]
    tournament.waiting |= {partner: None for partner in entrant.players if partner != player_id}


def substitute(tournament: Tournament, old: str, new: Player) -> None:
    """The new player gets the old one's points, and their seat in a game that is being played."""
    check_may_play(tournament, new)
    entrant = tournament.entrant_of(old)
    if entrant is None:
        raise NotFoundError(say("That player is not in the tournament."))
    if new.id != old:
        if new.bot and tournament.options.rated and tournament.round_in_play:
            raise NotNowError(say("A rated game is among people only."))
        own = tournament.entrant_of(new.id)
        if own and (tournament.rounds or own is entrant):
            # Somebody who has lost their phone often scans the code again before asking for their place back.
            if any(new.id in game.seats.values() for game in tournament.games) or len(own.players) > 1:
                raise NotNowError(say("You already have a place in this tournament."))
            own.players, own.withdrawn = [], True
        leave(tournament, new.id)
        entrant.players[entrant.players.index(old)] = new.id
    if tournament.options.format != "knockout":
        entrant.withdrawn = False
    for game in tournament.games:
        if game.result is None:
            game.seats = {seat: new.id if player == old else player for seat, player in game.seats.items()}


def _enter_together(tournament: Tournament, players: list[str]) -> None:
    tournament.entrants.append(Entrant(players=players))
    for player in players:
        tournament.waiting.pop(player, None)
