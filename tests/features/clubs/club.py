"""A club driven through the API."""

from tests.support.client import succeeded


class Club:
    def __init__(self, site, name="The Crown"):
        self.site, self.organiser = site, site.guest("Olga")
        self.id = succeeded(self.organiser.post("/api/clubs", name=name))["id"]
        self.path = f"/api/clubs/{self.id}"

    def send(self, action, player=None, /, **body):
        return (player or self.organiser).post(f"{self.path}/{action}", **body)

    def do(self, action, player=None, /, **body):
        return succeeded(self.send(action, player, **body))

    def view(self, **query):
        return succeeded(self.site.stranger.get(self.path, **query))

    def members(self):
        view = self.view()
        return {view["players"][member["player"]]["name"] for member in view["members"]}

    def table(self, **query):
        view = self.view(**query)
        return [(line["rank"], view["players"][line["player"]]["name"], line["points"]) for line in view["standings"]]

    def event(self, *players, **options):
        """Its path."""
        made = self.do("events", name="Tuesday", variant="tourne-case", format="swiss", rounds=1, **options)
        path = f"/api/tournaments/{made['id']}"
        for player in players:
            succeeded(player.post(f"{path}/join"))
        return path

    def decide(self, event, *winners):
        """Enter the results of the only round, starting it if need be. Winners are named, the widest margin first."""
        view = succeeded(self.organiser.get(event))
        view = view if view["rounds"] else succeeded(self.organiser.post(f"{event}/start"))
        for table in view["rounds"][0]["tables"]:
            for seat, player in table["seats"].items():
                if (name := view["players"][player]["name"]) in winners:
                    result = {"round": 1, "table": table["number"], "winner": seat, "points": 9 - winners.index(name)}
                    succeeded(self.organiser.post(f"{event}/result", **result))
        return event

    def night(self, winner, loser):
        return self.decide(self.event(winner, loser), winner.name)
