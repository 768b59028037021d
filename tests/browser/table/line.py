"""A network between a browser and the test's own site, which the test can break."""

import socket
import threading
from contextlib import suppress


class Line:
    def __init__(self, port):
        self._site = ("127.0.0.1", port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self._ends = []
        self._is_cut = False
        self._losing = set()
        self.drops_upgrade = False

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.cut()
        _close(self._listener)

    def cut(self):
        """Closes every connection, and new ones at once."""
        self._is_cut = True
        self._hang_up()

    def lose(self, *directions):
        """Keeps connections open, but drops what goes "up" to the site or "down" to the browser."""
        self._losing = set(directions)

    def mend(self):
        self._hang_up()
        self._is_cut, self._losing = False, set()

    def _hang_up(self):
        while self._ends:
            _close(self._ends.pop())

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                if self._is_cut:
                    _close(near)
                    continue
                far = socket.create_connection(self._site)
                self._ends += [near, far]
                for ends in ((near, far, "up"), (far, near, "down")):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, target, direction):
        with suppress(OSError):
            target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := source.recv(65536):
                if self.drops_upgrade and direction == "up":
                    data = data.replace(b"Upgrade: websocket\r\n", b"")
                if direction not in self._losing:
                    target.sendall(data)
        _close(target)


def _close(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
    end.close()
