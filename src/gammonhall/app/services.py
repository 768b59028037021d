"""The site's features, each built on the core and on those before it."""

import time
from collections.abc import Callable
from functools import partial

from gammonhall.app.cleanup import clean
from gammonhall.features.accounts.deletion import Deletion
from gammonhall.features.accounts.guests import Guests
from gammonhall.features.accounts.service import Accounts
from gammonhall.features.clubs.service import Clubs
from gammonhall.features.coach.lessons import learn_from
from gammonhall.features.coach.practice import Practice
from gammonhall.features.coach.rated import RatedPuzzles
from gammonhall.features.dice_stats.service import DiceStats
from gammonhall.features.invitations import service as invitations
from gammonhall.features.lobby.pairing import Pairing
from gammonhall.features.lobby.service import Lobby
from gammonhall.features.moderation.service import Moderation
from gammonhall.features.news import announcements
from gammonhall.features.news.own_tables import OwnTables
from gammonhall.features.notifications.service import Push
from gammonhall.features.ratings import service as ratings
from gammonhall.features.reviews.service import Reviews
from gammonhall.features.tournaments.live import LiveTournaments
from gammonhall.features.tournaments.service import Tournaments
from gammonhall.play.core import Core
from gammonhall.rules import fair
from gammonhall.runtime.rate_limits import HOUR
from gammonhall.runtime.settings import Settings
from gammonhall.store import news
from gammonhall.table.decision import Chance


class Services:
    """A route asks for any of these by its type (`web.http.callers.provided`)."""

    def __init__(self, settings: Settings, now: Callable[[], float] = time.time, chance: Chance = fair) -> None:
        self.core = core = Core(settings, now, chance)
        self.reviews = Reviews(core)
        self.reviews.jobs.on_reviewed.append(learn_from)
        self.practice = Practice(core)
        self.puzzles = RatedPuzzles(core)
        self.dice_stats = DiceStats(core)
        self.push = Push(core)
        self.moderation = Moderation(core)
        self.pairing = Pairing(core)
        self.lobby = Lobby(core, self.pairing)
        self.own_tables = OwnTables(core)
        self.tournaments = Tournaments(core)
        self.live_tournaments = LiveTournaments(core)
        self.clubs = Clubs(core, self.tournaments)
        self.guests = Guests(core)
        self.accounts = Accounts(core)
        self.deletion = Deletion(core)
        core.hooks.listing_changed.extend(
            [ratings.on_finish, invitations.on_change, partial(announcements.on_change, core.presence)]
        )
        core.hooks.player_removed.append(news.forget_about)
        core.every(HOUR, partial(clean, core))
        core.every(HOUR, partial(core.database.write, news.forget_old))
