"""A table with nothing around it: the test supplies the time, the dice and who is connected."""

from itertools import count

from gammonhall.rules import variant
from gammonhall.rules.fair import Seed
from gammonhall.rules.lineup import lineup_of
from gammonhall.rules.stakes_question import Answer
from gammonhall.table import commands as c
from gammonhall.table import events
from gammonhall.table.actions.seating import open_with
from gammonhall.table.decide import decide, decide_opening
from gammonhall.table.decision import Circumstances
from gammonhall.table.evolve import replay
from gammonhall.table.presence import Presence, awaited
from gammonhall.table.questions import question, reply
from gammonhall.table.timers import next_due
from gammonhall.table.values import Player, Setup, Sitter
from gammonhall.table.view import Scene, view
from tests.support.client import first_play
from tests.support.scripted import Dice

OPENING = "24x8/18x8/1x8/7x8 SPBG"
MINUTES = {"initial": 60, "increment": 5}


class Bench:
    """People are named by a word, which is also their id; `host` opens the table."""

    def __init__(self, name, seats, *rolls, host="ada", **options):
        self._begin(options.pop("chance", None), rolls)
        choices = dict(zip(lineup_of(variant(name), options.get("doubles", False)).seats, seats.split(), strict=True))
        request = c.OpenTable.model_validate({"variant": name, "seats": choices, **options})
        self._keep(decide_opening("table", request, self._given(host, request)))

    @classmethod
    def four(cls, *rolls, start=OPENING, **options):
        """Silver, Bronze, Pearl and Gold, each named after their seat and connected."""
        bench = cls("team-gammon", "me open open open", *rolls, host="silver", start=start, **options)
        for seat in ("bronze", "pearl", "gold"):
            bench.do(seat, "join", seat=seat)
        bench.connect("silver", "bronze", "pearl", "gold")
        return bench

    @classmethod
    def doubles(cls, name, *rolls, starter="white", **options):
        """Four people, named after their seats and connected."""
        dice = Dice()
        dice.opening(*((1, 0) if starter == "white" else (0, 1)))
        bench = cls(name, "me open open open", *rolls, host="white", doubles=True, chance=dice, **options)
        for seat in ("white-2", "black", "black-2"):
            bench.do(seat, "join", seat=seat)
        bench.connect(*bench.table.seats)
        return bench

    @classmethod
    def seated(cls, *rolls, chance=None, clock=None, **terms):
        """Four people, named after their seats, whom the site has seated."""
        bench = cls.__new__(cls)
        bench._begin(chance, rolls)
        seats = variant("team-gammon").seats
        sitters = {seat: Sitter(Player(seat, seat.title()), Seed(seat.encode().hex() * 4)) for seat in seats}
        control = clock and c.ClockChoice(**clock).control
        setup = Setup("table", "team-gammon", 1, Player("site", "Site"), Seed("00"), control, **terms)
        bench._keep(open_with(setup, sitters, bench._given(None, None)))
        return bench

    def _begin(self, chance, rolls):
        self.now, self.dice, self.presence = 1000.0, chance or Dice(), Presence(since=1000.0)
        if rolls:
            self.dice.script(*rolls)
        self.log, self.sequel, self._secrets = [], None, count()

    def connect(self, *people):
        self.presence = Presence(self.presence.connected | set(people), self.presence.left, self.presence.since)

    def open_page(self, *people):
        """Connect, and do as the server then does."""
        self.connect(*people)
        for player in awaited(self.table, self.presence):
            self.submit(c.Return(), player.id)

    def disconnect(self, person):
        left = {**self.presence.left, person: self.now}
        self.presence = Presence(self.presence.connected - {person}, left, self.presence.since)

    def do(self, person, name, /, **body):
        return self.submit(c.PLAYERS_COMMANDS[name].model_validate(body), person)

    def submit(self, command, person=None, arrived=None):
        self._keep(decide(self.table, command, self._given(person, command, arrived)))
        return self.view(person)

    def play(self, person, play=None, **more):
        seen = self.view()
        return self.submit(c.Play(turn=seen["turn"], play=play or first_play(seen), **more), person)

    def choose(self, choice, **more):
        """Whoever has the cube decision makes it."""
        return self.do(self.table.person_to_move, choice, turn=self.table.game.turn, **more)

    def bot(self, choice=None, hopeless=False, points=None):
        """The bot answers the table's question, by default with its first play."""
        asked = question(self.table)
        return self.submit(reply(asked, Answer(choice or first_play(self.view()), hopeless, points)))

    def tick(self):
        return self.submit(c.Tick())

    def view(self, person=None):
        return view(Scene(self.table, self.presence), person, self.now)

    def due(self, bot_pause=1.0):
        return next_due(self.table, bot_pause, self.presence)

    def go_on(self):
        """Move to the next game's table."""
        sequel, self.log = self.sequel, []
        self._keep(sequel)

    def _given(self, person, command, arrived=None):
        player = person and Player(person, person.title())
        invited = {name: Player(name, name.title(), bot=name == "robot") for name in c.invited_ids(command)}
        seed = Seed(f"{next(self._secrets):064x}")
        return Circumstances(self.now, player, seed, self.presence, self.dice, arrived, invited, lambda: seed)

    def _keep(self, decision):
        self.table, self.sequel = decision.table, decision.sequel
        if decision.events:
            self.log.append(events.encode(decision.entry))
        # Whatever a test does, the stored log must give the same table.
        assert replay(map(events.decode, self.log)) == self.table
