"""Real Chromium: one browser for each test process, and a separate context for each visitor."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.driving import PATIENCE, SIZES
from tests.support.site import Site

QUIET = ["--disable-gpu", "--disable-background-networking", "--disable-component-update", "--disable-sync"]
# The browser's own interface costs each new context several times what a page does.
UNWANTED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI,InitialWebUI,HttpsUpgrades,"
    "PaintHolding,Translate,MediaRouter,DialMediaRouteProvider,GlobalMediaControls,OptimizationHints,"
    "DestroyProfileOnBrowserClose,ThirdPartyStoragePartitioning,AvoidUnnecessaryBeforeUnloadCheckSync"
)
# Browsers trust loopback addresses as they do HTTPS; under a name like lan.test the site is treated as on a LAN.
LAN_NAMES = "--host-resolver-rules=MAP *.test 127.0.0.1"
WHOLE_BROWSERS = ("chromium", "chromium-browser", "google-chrome")


@pytest.fixture(scope="module")
def chromium_names():
    """By preference. The shell is Chromium without its own interface, and takes a fifth less time."""
    return "chromium-headless-shell", *WHOLE_BROWSERS


@pytest.fixture
def browser(chromium_names, kept_browser):
    path = os.environ.get("GAMMONHALL_CHROMIUM") or next(filter(None, map(shutil.which, chromium_names)), None)
    if path is None:
        pytest.fail("Chromium is not on PATH: install it, or name its program in GAMMONHALL_CHROMIUM.")

    def launch(stack):
        expect.set_options(timeout=PATIENCE)
        chromium = stack.enter_context(sync_playwright()).chromium
        arguments = [*QUIET, f"--disable-features={UNWANTED}", LAN_NAMES]
        return stack.enter_context(chromium.launch(executable_path=path, args=arguments))

    return kept_browser.get(path, launch)


@pytest.fixture(scope="module")
def shared_site(tmp_path_factory):
    """One server for a module whose tests neither script it nor mind what the others left there."""
    site = Site(data=tmp_path_factory.mktemp("site"))
    yield site
    site.stop()
    site.http.close()


@pytest.fixture
def new_page(browser):
    """Opens a page with cookies and storage of its own. Any console error or uncaught exception fails the test.

    `size` is "desktop", "phone" or "sideways". `expected` lists parts of the error messages that the test provokes.
    Motion is reduced, so that nothing waits for a glide, unless `motion` is true.
    """
    contexts, errors = [], []

    def open_page(url=None, *, size="desktop", theme="light", motion=False, expected=(), **options):
        def note(text):
            if not any(part in text for part in expected):
                errors.append(text)

        reduced = "no-preference" if motion else "reduce"
        context = browser.new_context(**SIZES[size] | options, color_scheme=theme, reduced_motion=reduced)
        contexts.append(context)
        context.set_default_timeout(PATIENCE)
        context.on("console", lambda line: line.type == "error" and note(f"{line.text} ({line.location['url']})"))
        context.on("weberror", lambda failure: note(f"{failure.error.message}\n{failure.error.stack}"))
        page = context.new_page()
        if url:
            page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not errors, "The browser reported errors:\n" + "\n".join(errors)
