"""The limit on requests of any kind."""

from gammonhall.runtime.rate_limits import REQUESTS, RateLimits


class Flood:
    def __init__(self, rates: RateLimits, _tasks: object, *, shared: bool) -> None:
        self._rates = rates

    def count(self, address: str) -> None:
        self._rates.count(REQUESTS, address)
