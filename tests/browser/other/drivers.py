"""Firefox and WebKit as their makers ship them, driven through the W3C's protocols. Playwright needs its own builds."""

import base64
import io
import json
import os
import shutil
import signal
import subprocess
from contextlib import contextmanager, suppress
from itertools import count

import httpx
from PIL import Image, ImageGrab
from websockets.sync.client import connect

from tests.support.client import PATIENCE, eventually
from tests.support.process import free_port


def press(x, y):
    steps = [{"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0}]
    steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
    return [{"type": "pointer", "id": "mouse", "actions": steps}]


@contextmanager
def running(names, *arguments, home, variables=(), **options):
    """A program with a home folder of its own, ended together with all that it has started."""
    program = next(filter(None, map(shutil.which, names)), None)
    assert program, f"This test needs {names[0]}, which scripts/test --all installs."
    environment = {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8", **dict(variables)}
    with subprocess.Popen([program, *map(str, arguments)], env=environment, process_group=0, **options) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)


class Firefox:
    """Over WebDriver BiDi, which it speaks without a driver."""

    def __init__(self, stack, home):
        port = free_port()
        arguments = "--headless", "--no-remote", "--profile", home, "--remote-debugging-port", port
        stack.enter_context(running(("firefox-esr", "firefox"), *arguments, home=home))

        def connected():
            with suppress(OSError):
                return connect(f"ws://127.0.0.1:{port}/session", proxy=None, max_size=None, open_timeout=PATIENCE)

        self._socket, self._numbers = stack.enter_context(eventually(connected, "Firefox", 4 * PATIENCE)), count()
        self._call("session.new", capabilities={})
        self._tab = {"context": self._call("browsingContext.create", type="tab")["context"]}

    def _call(self, method, **parameters):
        self._socket.send(json.dumps({"id": next(self._numbers), "method": method, "params": parameters}))
        answer = json.loads(self._socket.recv(4 * PATIENCE))
        assert answer["type"] == "success", answer
        return answer["result"]

    def resize(self, width, height):
        self._call("browsingContext.setViewport", viewport={"width": width, "height": height}, **self._tab)

    def go(self, url):
        self._call("browsingContext.navigate", url=url, wait="complete", **self._tab)

    def value(self, script):
        expression = f"JSON.stringify(({script}) ?? null)"
        answer = self._call("script.evaluate", expression=expression, target=self._tab, awaitPromise=False)
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def click(self, x, y):
        self._call("input.performActions", actions=press(x, y), **self._tab)

    def picture(self):
        encoded = self._call("browsingContext.captureScreenshot", **self._tab)["data"]
        return Image.open(io.BytesIO(base64.b64decode(encoded)))


class WebKit:
    """WebKitGTK, which is Safari's engine, on a virtual screen."""

    def __init__(self, stack, home):
        arguments = "-displayfd", 1, "-screen", 0, "1400x1000x24", "-nolisten", "tcp"
        screen = stack.enter_context(running(("Xvfb",), *arguments, home=home, stdout=subprocess.PIPE, text=True))
        self._display = f":{screen.stdout.readline().strip()}"
        variables = {"DISPLAY": self._display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        port = free_port()
        stack.enter_context(running(("WebKitWebDriver",), f"--port={port}", home=home, variables=variables))
        self._address = f"http://127.0.0.1:{port}"
        self._http = stack.enter_context(httpx.Client(timeout=4 * PATIENCE, trust_env=False))

        def ready():
            with suppress(httpx.ConnectError):
                return self._call("GET", "/status")

        eventually(ready, "WebKit's driver")
        self._address += "/session/" + self._call("POST", "/session", capabilities={})["sessionId"]

    def _call(self, method, path, **body):
        answer = self._http.request(method, self._address + path, json=body or None)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def resize(self, width, height):
        self._call("POST", "/window/rect", x=0, y=0, width=width, height=height)

    def go(self, url):
        self._call("POST", "/url", url=url)

    def value(self, script):
        return self._call("POST", "/execute/sync", script=f"return {script}", args=[])

    def click(self, x, y):
        self._call("POST", "/actions", actions=press(x, y))

    def picture(self):
        # Off the screen, since the driver's own screenshot sometimes never answers.
        window = self._call("GET", "/window/rect")
        return ImageGrab.grab((0, 0, window["width"], window["height"]), xdisplay=self._display)
