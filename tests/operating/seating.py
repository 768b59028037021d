from tests.support.client import TEAM_SEATS

OPENING = "24x8/18x8/1x8/7x8 SPBG"


def four_over(servers, start=OPENING, **options):
    """A game with Silver on turn, whose seats use the servers in turn, so that partners are apart."""
    players = {seat: servers[number % len(servers)].guest(seat.title()) for number, seat in enumerate(TEAM_SEATS)}
    table = players["silver"].open("team-gammon", "me open open open", start=start, **options)["id"]
    for seat in TEAM_SEATS[1:]:
        view = players[seat].do(table, "join", seat=seat)
    # Once in a while the first roll cannot be played.
    return (table, players) if view["turn"] == 1 else four_over(servers, start, **options)
