"""A tournament driven through the API."""

from tests.support.client import eventually, succeeded


class Night:
    def __init__(self, site, entrants=4, variant="tourne-case", format="swiss", **options):
        self.site, self.organiser = site, site.guest("Organiser")
        made = self.organiser.post("/api/tournaments", name="Tuesday", variant=variant, format=format, **options)
        assert made.status_code == 201, made.text
        self.id, self.people = made.json()["id"], {}
        self.path = f"/api/tournaments/{self.id}"
        for number in range(entrants):
            self.enter(f"Player {number}")

    def send(self, player, action, /, **body):
        return player.post(f"{self.path}/{action}", **body)

    def do(self, action, player=None, /, **body):
        return succeeded(self.send(player or self.organiser, action, **body))

    def enter(self, name, **body):
        player = self.site.guest(name)
        self.people[player.id] = player
        self.do("join", player, **body)
        return player

    def view(self):
        return succeeded(self.site.stranger.get(self.path))

    def settled(self, seconds=0):
        """The view once what is due after so long has been done."""
        self.site.time.advance(seconds)
        self.site.run(self.site.services.tournaments.director.attend(self.id))
        return self.view()

    def until(self, wanted):
        """Leaves the work to the timers."""
        return eventually(lambda: wanted(view := self.view()) and view, "the tournament to move on")

    def tables(self):
        return self.view()["rounds"][-1]["tables"]

    def resign(self, table, *seats):
        """By default, the people of the first team."""
        for seat in seats or list(table["seats"])[: len(table["seats"]) // 2]:
            player = self.people.get(table["seats"][seat])
            if player and player.view(table["current"])["status"] == "playing":
                player.do(table["current"], "resign")

    def resign_all(self):
        for table in self.tables():
            seats = list(table["seats"])
            first, second = seats[: len(seats) // 2], seats[len(seats) // 2 :]
            self.resign(table, *(first if any(map(table["seats"].get, first)) else second))
        return self.settled()

    def points(self):
        return {player: own["points"] for own in self.view()["standings"] for player in own["players"]}
