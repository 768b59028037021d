"""The former name of `Workers`, until the core has changed over."""

from gammonhall.runtime.workers import Workers


class BotWorkers(Workers):
    def start(self) -> None:
        pass
