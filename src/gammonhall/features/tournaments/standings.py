"""Who stands where. A win or a bye is one point, and a draw half."""

from dataclasses import dataclass, field

from gammonhall.features.tournaments.model import Tournament


@dataclass
class Standing:
    entrant: int
    points: float = 0
    played: int = 0
    opponents: float = 0
    """The points of the opponents met, two counting as their average, and bots or a bye as the whole field's."""
    margin: int = 0
    """Points won in games, less those lost."""
    consolation: int = 0
    rank: int = 0
    met: list[list[int]] = field(default_factory=list)


def standings(tournament: Tournament) -> list[Standing]:
    """The best first: by points, then opponents' points, then margin. In a knockout, by points and then consolation."""
    found = [Standing(number) for number in range(len(tournament.entrants))]
    for game in tournament.games:
        for side, numbers in enumerate(game.sides if game.result else ()):
            for own in (found[number] for number in numbers):
                assert game.result
                won = game.result.winner == side
                own.played += not game.is_bye
                if game.consolation:
                    own.consolation += won
                    continue
                own.points += 1 if won else 0.5 if game.result.winner is None and game.result.how != "void" else 0
                own.margin += game.result.margin if won else -game.result.margin
                own.met.append(game.sides[1 - side])
    average = sum(own.points for own in found) / max(sum(bool(own.met) for own in found), 1)
    for own in found:
        faced = (sum(found[other].points for other in side) / len(side) if side else average for side in own.met)
        own.opponents = round(sum(faced), 2)

    def merit(own: Standing) -> tuple[float, ...]:
        knockout = tournament.options.format == "knockout"
        return (own.points, own.consolation) if knockout else (own.points, own.opponents, own.margin)

    appeared = {number for game in tournament.games for side in game.sides for number in side}
    listed = [own for own in found if own.entrant in appeared or not tournament.entrants[own.entrant].withdrawn]
    listed.sort(key=merit, reverse=True)
    for place, own in enumerate(listed):
        own.rank = listed[place - 1].rank if place and merit(listed[place - 1]) == merit(own) else place + 1
    return listed
