"""The site as an installed app: its manifest, its worker and its notifications."""

import json
from base64 import urlsafe_b64encode

import pytest
from playwright.sync_api import expect

from gammonhall.features.notifications import queries as reminders
from tests.browser.conftest import WHOLE_BROWSERS
from tests.browser.site.people import sign_up
from tests.browser.table.seating import browser_state, button, reads
from tests.support.client import eventually

CONTROLLED = "navigator.serviceWorker.controller !== null"
# A real subscription would need the browser maker's push service.
PUSH_SERVICE = """
const subscription = {
  endpoint: SUBSCRIPTION.endpoint,
  toJSON: () => SUBSCRIPTION,
  unsubscribe: async () => localStorage.removeItem("siteKey"),
};
PushManager.prototype.getSubscription = async () => localStorage.siteKey ? subscription : null;
PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
  localStorage.siteKey = applicationServerKey;
  return subscription;
};
"""


@pytest.fixture(scope="module")
def chromium_names():
    """The shell neither installs apps nor shows notifications."""
    return WHOLE_BROWSERS


@pytest.fixture
def site(make_site):
    """Under a path, which is where a worker's scope and a manifest's addresses go wrong."""
    return make_site(public_url="http://127.0.0.1/games")


def controlled(page):
    eventually(lambda: page.evaluate(CONTROLLED), "the service worker")
    return page


def test_chromium_finds_the_site_installable(site, visit):
    page = controlled(visit("/"))

    def obstacles():
        errors = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")["installabilityErrors"]
        # Every context of a test is a private window, which installs nothing.
        return {error["errorId"] for error in errors} - {"in-incognito"}

    assert obstacles() == set()
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], f"{site.url}/")
    page.goto(f"{site.url}/offline")
    assert "no-manifest" in obstacles()


def test_without_the_server_the_worker_shows_the_offline_page_and_no_game(site, visit):
    ada = site.guest("Ada")
    table = ada.open("tourne-case", "me open")["id"]
    page = controlled(visit("/", ada, expected=["ERR_", "WebSocket"]))
    page.goto(f"{site.url}/t/{table}")
    ask = f"fetch('{site.url}/api/tables/{table}').then((answer) => answer.status, () => 'unreachable')"
    assert page.evaluate(ask) == 200
    site.stop()

    page.reload()
    expect(page.get_by_role("heading", name="Gammonhall cannot be reached")).to_be_visible()
    assert page.evaluate(ask) == "unreachable"

    site.start()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator("#table")).to_be_visible()


def test_a_push_message_becomes_a_notification_that_leads_to_its_table(site, visit):
    page = controlled(visit("/", permissions=["notifications"]))
    devtools, registrations = page.context.new_cdp_session(page), []
    devtools.on("ServiceWorker.workerRegistrationUpdated", lambda event: registrations.extend(event["registrations"]))
    devtools.send("ServiceWorker.enable")
    eventually(lambda: page.evaluate(CONTROLLED) and registrations, "the worker's registration")
    message = {"title": "Your turn", "body": "The dice are on the table.", "path": "/games/t/abc", "tag": "abc"}
    target = {"origin": site.url.removesuffix("/games"), "registrationId": registrations[0]["registrationId"]}
    worker = page.context.service_workers[0]
    worker.evaluate("""() => {
      const show = registration.showNotification.bind(registration);
      registration.showNotification = (...given) => self.showing = show(...given);
    }""")

    devtools.send("ServiceWorker.deliverPushMessage", {**target, "data": json.dumps(message)})

    # Asked for its notifications, Chromium forgets any that is still on its way to the screen.
    eventually(lambda: worker.evaluate("self.showing?.then(() => true)"), "the notification")
    shown = "async () => (await registration.getNotifications()).map((n) => [n.title, n.body])"
    assert worker.evaluate(shown) == [[message["title"], message["body"]]]
    # Only a real click may open a window, so the worker is asked where it would have gone.
    click = """async () => {
      const [notification] = await registration.getNotifications();
      const event = new NotificationEvent("notificationclick", { notification });
      event.waitUntil = () => {};
      return new Promise((opened) => { clients.openWindow = opened; dispatchEvent(event); });
    }"""
    assert worker.evaluate(click) == f"{site.url}/t/abc"


def test_notifications_are_turned_on_and_off_and_end_with_signing_out(make_site, new_page, site):
    service = f"127.0.0.1:{site.port}"
    site = make_site(push_services=service)
    ada = sign_up(site, "Ada")
    keys = {name: urlsafe_b64encode(bytes(size)).decode() for name, size in (("p256dh", 65), ("auth", 16))}
    subscription = json.dumps({"endpoint": f"http://{service}/push", "keys": keys})
    page = new_page(storage_state=browser_state(site.url, ada), permissions=["notifications"])
    page.add_init_script(f"const SUBSCRIPTION = {subscription};{PUSH_SERVICE}")
    page.goto(f"{site.url}/account")

    def stored():
        return [each.endpoint for each in site.run(site.core.database.read(reminders.subscriptions_of, ada.id))]

    button(page, "Turn on").click()
    reads(page, "#push-state", "Notifications are on.")
    assert stored() == [f"http://{service}/push"]
    assert page.evaluate("localStorage.siteKey") == ada.get("/api/push").json()["key"]
    page.reload()
    button(page, "Turn off").click()
    reads(page, "#push-state", "Notifications are off.")
    assert stored() == []

    button(page, "Turn on").click()
    reads(page, "#push-state", "Notifications are on.")
    button(page, "Sign out").click()
    page.wait_for_url(f"{site.url}/")
    assert page.evaluate("localStorage.siteKey") is None


def test_the_page_says_why_notifications_cannot_be_had(site, visit, new_page):
    ada, address = site.guest("Ada"), site.url.replace("127.0.0.1", "hall.test")
    page = new_page(f"{address}/account", storage_state=browser_state(address, ada))
    reads(page, "#push-state", "only over HTTPS")
    expect(button(page, "Turn on")).to_be_hidden()
    reads(visit("/account", ada, permissions=[]), "#push-state", "This browser blocks notifications")
