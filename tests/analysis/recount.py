"""Counts every fact again, slowly: from the notation and the lists of all legal plays, with none of `rules.facts`."""

import re
from collections import Counter
from functools import lru_cache
from itertools import product
from typing import NamedTuple

THROWS = [(max(dice), min(dice)) for dice in product(range(1, 7), repeat=2)]


class Man(NamedTuple):
    seat: str
    place: str
    pinned: bool
    left: int


@lru_cache(maxsize=4096)
def men(rules, position, team):
    found = []
    for seat, stacks in zip(rules.seats, str(position).split()[0].split("/"), strict=True):
        for place, count, pinned in re.findall(r"(\d+|bar)(?:x(\d+))?(p?)", stacks) * (seat in rules.teams[team]):
            left = rules.distance(seat, place, rules.course(seat)[-1])
            found += [Man(seat, place, bool(pinned), left)] * int(count or 1)
    return found


@lru_cache(maxsize=256)
def all_plays(rules, position):
    return {dice: rules.legal_plays(position, dice) for dice in set(THROWS)}


class Board:
    """After a play by `team`."""

    def __init__(self, rules, before, position):
        self.rules, self.before, self.position = rules, before, position
        self.team = rules.team_of(rules.mover(before))
        self.enemy = rules.other_team(self.team)
        self.ours, self.theirs = men(rules, position, self.team), men(rules, position, self.enemy)
        self.caught = self.taken(before, position, self.enemy)
        self.pins = {man.place for man in self.theirs if man.pinned}
        self.heights = Counter(man.left for man in self.ours)
        self.lead = sum(man.left for man in self.theirs) - sum(man.left for man in self.ours)

    def taken(self, before, after, team):
        was, now = (Counter(man for man in men(self.rules, it, team) if not man.pinned) for it in (before, after))
        return {man.place: man.left for man in was - now}

    def on_roll(self, seat):
        position = self.position
        while self.rules.mover(position) != seat:
            position = self.rules.end_turn(position)
        return position

    def throws(self, seat, test):
        """`test` is given the position and all the plays of a roll."""
        position = self.on_roll(seat)
        passed = {dice for dice, plays in all_plays(self.rules, position).items() if test(position, dice, plays)}
        return [dice for dice in THROWS if dice in passed]

    def prey(self, seat):
        """Each place on which the seat can catch a checker, with that checker's way home."""
        position, hunted = self.on_roll(seat), self.rules.other_team(self.rules.team_of(seat))
        results = {play.result for plays in all_plays(self.rules, position).values() for play in plays}
        return {place: left for result in results for place, left in self.taken(position, result, hunted).items()}

    def catching(self, seat, place=None):
        hunted = self.rules.other_team(self.rules.team_of(seat))

        def catches(position, _, plays):
            places = {each for play in plays for each in self.taken(position, play.result, hunted)}
            return place in places if place else places

        return self.throws(seat, catches)

    def is_closed(self, left):
        return self.heights[left] > 1 or any(man.pinned and man.left == 25 - left for man in self.theirs)

    def to_pass(self, left, within=25):
        return sum(0 < man.left - (25 - left) <= within for man in self.theirs)

    def wall(self):
        blocking = "".join("x" if self.is_closed(left) and self.to_pass(left) else " " for left in range(1, 25))
        return max(map(len, blocking.split()), default=0)

    def count(self, *places):
        return sum(man.place in map(str, places) for man in self.ours)


def is_frozen(rules, position, team):
    return {"bar", "1"} <= {man.place for man in men(rules, position, team)}


def check(rules, before, made, best, reason):
    made, best = Board(rules, before, made), Board(rules, before, best)
    shown = {"made": made, "best": best}[reason.shows]
    assert (reason.position, reason.team) == (str(shown.position), made.team)
    fact = re.sub(r"^(pin|hit)_|_(pin|hit)$", "", reason.fact)
    if reason.rolls:
        _check_rolls(fact, reason, made, best, shown)
    else:
        assert (_track if rules.board.shared else _rows)(fact, reason, made, best, shown)


def _check_rolls(fact, reason, made, best, shown):
    rules, seat, places = made.rules, reason.seat, [place for _, place in reason.checkers]

    def open_after(play):
        after = Board(rules, made.before, play.result)
        return any(height == 1 and after.to_pass(left) for left, height in after.heights.items())

    def keeps_pins(play):
        return made.pins & best.pins <= Board(rules, made.before, play.result).pins

    def wins(play):
        return getattr(rules.outcome(play.result), "winner", None) == made.team

    tests = {
        "they_pass": lambda _, dice, plays: not plays[0].steps,
        "we_pass": lambda _, dice, plays: not plays[0].steps,
        "they_are_cramped": lambda _, dice, plays: len(plays[0].steps) < len(rules.moves(dice)),
        "finish": lambda _, dice, plays: any(map(wins, plays)),
        "forced_release": lambda _, dice, plays: not any(map(keeps_pins, plays)),
        "forced_shot": lambda _, dice, plays: all(map(open_after, plays)),
        "freeze": lambda _, dice, plays: any(is_frozen(rules, play.result, made.team) for play in plays),
    }
    ours = fact in ("we_pass", "finish", "forced_release", "forced_shot", "threat")
    assert (rules.team_of(seat) == made.team) == ours
    assert ours or (seat == rules.mover(made.position)) != (fact == "later_shot")
    if fact == "shot_at":
        counted = {made: made.catching(seat, *places), best: []}
        risked, others = made.prey(seat)[places[0]], best.prey(seat).values()
        assert risked > max(others) if reason.fact.startswith("pin") else risked < min(others)
    elif fact in ("shot", "shots", "later_shot", "threat"):
        counted = {board: board.catching(seat) for board in (made, best)}
        assert set(places) == set(shown.prey(seat))
        assert (len(places) == 1) == (fact == "shot") or fact in ("later_shot", "threat")
    else:
        counted = {board: board.throws(seat, tests[fact]) for board in (made, best)}
    assert (reason.made, reason.best) == (len(counted[made]), len(counted[best]))
    assert set(reason.rolls) == set(counted[shown])
    assert len(counted[shown]) > len(counted[best if shown is made else made])


def _catches(fact, place, made, best):
    """A pin is worth more the farther its checker has to go, and a hit the less."""
    sign = -1 if "bar" in made.rules.course(made.rules.seats[0]) else 1
    others = [left for at, left in made.caught.items() if at not in best.caught]
    missed = place in best.caught and place not in made.caught
    return missed and (fact == "missed" or (others and all(sign * (best.caught[place] - it) > 0 for it in others)))


def _track(fact, reason, made, best, shown):
    rules, numbers = made.rules, (reason.made, reason.best)
    places = [place for _, place in reason.checkers]
    lefts = [rules.distance(seat, place, "off") for seat, place in reason.checkers]
    was = Board(rules, made.before, made.before)

    def both(count):
        return count(made), count(best)

    def holders(board):
        return [man.seat for man in board.ours if man.left == 25 - lefts[0]]

    def back(board):
        return [man.place for man in board.ours if man.left >= 18]

    def spares(board):
        return {str(at) for at, height in board.heights.items() if 4 < at < 12 and height != 2 and board.to_pass(at)}

    if fact in ("missed", "wrong"):
        return _catches(fact, *places, made, best)
    if point := re.fullmatch(r"(point|anchor|home_point)_(broken|unmade)", fact):
        (left,), zone = lefts, {"point": range(1, 25), "anchor": range(18, 25), "home_point": range(1, 7)}[point[1]]
        changed = best.is_closed(left) and not made.is_closed(left) and left in zone
        blocks = reason.best == best.to_pass(left) and (reason.best > 0 or point[1] != "point")
        return changed and blocks and (was.heights[left] > 1) == (point[2] == "broken")
    return {
        "release": lambda: places[0] in (was.pins & best.pins) - made.pins,
        "both_hold": lambda: places[0] in best.pins and both(lambda it: len(set(holders(it)))) == (1, 2),
        "two_hold": lambda: places[0] in best.pins and len(holders(made)) == 1 < len(holders(best)) == reason.best,
        "runs_ahead": lambda: (
            lefts[0] > lefts[1]
            and all(
                sum(man[:2] == at for man in made.ours) > sum(man[:2] == at for man in best.ours)
                for at in reason.checkers
            )
        ),
        "stack": lambda: numbers == both(lambda it: it.heights[lefts[0]]) and reason.made > max(reason.best, 2),
        "wall": lambda: (
            numbers == both(Board.wall)
            and lefts == [*range(lefts[0], lefts[0] - reason.best, -1)]
            and all(map(best.is_closed, lefts))
        ),
        "race_behind": lambda: (
            both(lambda it: rules.is_race(it.position)) == (True, False) and reason.made == -made.lead > 0
        ),
        "race_ahead": lambda: (
            both(lambda it: rules.is_race(it.position)) == (False, True) and reason.best == best.lead > 0
        ),
        "fewer_off": lambda: numbers == both(lambda it: len(was.ours) - len(it.ours)) and reason.best > reason.made,
        "outside": lambda: (
            numbers == both(lambda it: sum(man.left > 6 for man in it.ours)) and reason.made > reason.best
        ),
        "wasted": lambda: (
            max(made.heights) > 6
            and reason.made == sum(min(man.left, 6) for man in best.ours) - sum(min(man.left, 6) for man in made.ours)
        ),
        "no_time": lambda: (
            [reason.seat, reason.other] == [rules.mover(made.position), rules.mover(rules.end_turn(made.position))]
            and places[0] in made.prey(reason.seat)
            and any(
                rules.distance(man.seat, man.place, places[0]) in range(1, 7)
                for man in made.ours
                if man.seat == reason.other
            )
        ),
        "mother_alone": lambda: made.heights[24] == 1 != best.heights[24] and reason.best == made.to_pass(24, 12) > 0,
        "stays_back": lambda: (
            set(places) == set(back(made)) and len(back(made)) > len(back(best)) and reason.best == best.lead > 0
        ),
        "runs_behind": lambda: (
            set(places) == set(back(best)) and len(back(made)) < len(back(best)) and reason.made == -made.lead > 0
        ),
        "buried": lambda: numbers == both(lambda it: it.count(1, 2)) and reason.made > reason.best,
        "builders": lambda: set(places) == spares(best) and len(places) > len(spares(made)),
    }[fact]()


def _rows(fact, reason, made, best, shown):
    places = [place for _, place in reason.checkers]

    def is_behind(team, place):
        return any(man.left > 12 - int(place) for man in team)

    if fact in ("missed", "wrong"):
        return _catches(fact, *places, made, best)
    return {
        "frozen": lambda: [is_frozen(it.rules, it.position, it.enemy) for it in (made, best)] == [False, True],
        "passes": lambda: (
            all(is_behind(best.ours, at) and not is_behind(made.ours, at) for at in places)
            and set(places) <= {man.place for man in made.theirs}
        ),
        "sent_back": lambda: made.caught and not best.caught and all(made.count(at) == 1 for at in places),
        "not_home": lambda: best.count(12) > made.count(12) and made.count(*places) and is_behind(made.theirs, *places),
        "reserve": lambda: best.count(0) == made.count(0) + 1,
        "last_reserve": lambda: made.count(0) == 0 < best.count(0),
        "on_one": lambda: (made.count(1), best.count(1)) == (1, 0),
        "low": lambda: int(*places) == min(int(man.place) for man in made.ours if man.left < 12) in (2, 3),
    }[fact]()
