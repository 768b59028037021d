"""What a socket has still to be sent."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable

from gammonhall.table.view import Json


class Feed(ABC):
    """News is never queued: a slow reader's next message covers all that it has missed."""

    def __init__(self, viewer: str | None) -> None:
        self.viewer = viewer
        self.opened = time.time()
        self.dismissed = False
        self.wake: Callable[[], None] = lambda: None
        """Called when there may be news. Whoever speaks on the socket sets it."""

    @abstractmethod
    def news(self) -> Json | None:
        """What has changed for the viewer since the last call."""

    def dismiss(self) -> None:
        """Have the socket closed, so that its client connects again and starts afresh."""
        self.dismissed = True
        self.wake()
