"""Keeps one browser open from test to test."""

from contextlib import ExitStack

import pytest


class KeptBrowser(ExitStack):
    _program = _browser = None

    def get(self, program, launch):
        if program != self._program:
            self.close()
            self._browser, self._program = launch(self), program
            self.callback(setattr, self, "_program", None)
        return self._browser


@pytest.fixture(scope="session")
def kept_browser():
    with KeptBrowser() as kept:
        yield kept


@pytest.fixture(autouse=True)
def _no_browser_unless_asked_for(request, kept_browser):
    """While Playwright is open its event loop counts as running, and `asyncio.run` is refused."""
    if "browser" not in request.fixturenames:
        kept_browser.close()
