"""The limit on requests of any kind. It must cost next to nothing, and hold while the database is down."""

import time
from contextlib import suppress

from limits.storage import MemoryStorage

from gammonhall.errors import TooManyError
from gammonhall.i18n.words import say
from gammonhall.runtime.rate_limits import Rate, RateLimits
from gammonhall.runtime.tasks import Tasks

REQUESTS = Rate(3000, 10, say("requests from one address"))
BUNDLE = 100


class Flood:
    """Each process counts in its memory, and adds every full bundle to the count that all of them share."""

    def __init__(self, rates: RateLimits, tasks: Tasks, *, shared: bool) -> None:
        self._rates = rates
        self._tasks = tasks
        self._shared = shared
        self._counts = MemoryStorage()

    def count(self, address: str) -> None:
        if not self._rates.enforced:
            return
        self._rates.check(REQUESTS, address)
        number = self._counts.incr(address, REQUESTS.seconds)
        if number > REQUESTS.most:
            raise REQUESTS.refusal(self._counts.get_expiry(address) - time.time())
        if self._shared and number % BUNDLE == 0:
            self._tasks.spawn(self._share(address))

    async def _share(self, address: str) -> None:
        with suppress(TooManyError):
            await self._rates.spend(REQUESTS, address, BUNDLE)
