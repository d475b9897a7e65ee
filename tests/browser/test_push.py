"""From the switch to the page that a push opens.

A browser's own push service is on the internet, so its PushManager is replaced by one that hands
out a mailbox of the mock's. What the mock decrypts is given to the real service worker.
"""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.competition.steps import assert_well_made, named
from tests.support.addresses import BEHIND_A_PROXY
from tests.support.client import Client
from tests.support.clocked_site import ClockedSite
from tests.support.friends import link_of
from tests.support.push_service import PushService
from tests.support.waiting import eventually

# The headless shell calls notifications denied, whatever has been granted.
PUSH_MANAGER = """
const get = () => localStorage.permission ?? "default";
Object.defineProperty(Notification, "permission", { get });
Notification.requestPermission = async () => (localStorage.permission = "granted");
PushManager.prototype.getSubscription = async () => {
  if (!localStorage.mailbox) return null;
  const { endpoint, ...keys } = JSON.parse(localStorage.mailbox);
  const unsubscribe = async () => delete localStorage.mailbox;
  return { endpoint, toJSON: () => ({ keys }), unsubscribe };
};
PushManager.prototype.subscribe = async function ({ applicationServerKey }) {
  localStorage.mailbox = JSON.stringify(await newMailbox(applicationServerKey));
  return this.getSubscription();
};
"""
# It shows no notification either, and only a real tap lets a worker open or focus a window. So
# those calls are noted instead.
NOTE_CALLS = """() => {
  self.calls = [];
  registration.showNotification = async (title, options) => {
    self.notification = { ...options, close: () => calls.push(["close"]) };
    calls.push(["show", title, options.body]);
  };
  clients.openWindow = async (url) => calls.push(["open", url]);
  WindowClient.prototype.focus = async function () { calls.push(["focus", this.url]); };
}"""
TAP = """() => new Promise((waitUntil) => {
  dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil }));
})"""


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    with PushService(tmp_path_factory.mktemp("push")) as service:
        yield service


@pytest.fixture(scope="module")
def site(tmp_path_factory, service):
    trusting = {"SAMEGRID_PUSH_SERVICES": service.host, "SSL_CERT_FILE": str(service.certificate)}
    with ClockedSite(tmp_path_factory.mktemp("pushing"), **trusting, **BEHIND_A_PROXY) as site:
        yield site
    assert "Traceback" not in site.log, site.log


def test_a_player_with_no_page_open_gets_a_push_that_opens_the_lobby(visit, site, service):
    ada = Client(site)
    allowed = {"permissions": ["notifications"], "service_workers": "allow"}
    ben = named(visit(360, 640, touch=True, **allowed), "Ben")
    page, context = ben.page, ben.page.context
    context.expose_function("newMailbox", lambda key: service.mailbox(key).address)
    page.add_init_script(f"if (location.host) {{ {PUSH_MANAGER} }}")
    page.goto(f"/friends/add/{link_of(ada)}")
    ben.button("Add friend").tap()
    expect(ben.button("Race Ada")).to_be_visible()
    page.goto("/friends")
    page.get_by_role("link", name="Choose your notifications").tap()
    expect(ben.button("Turn on notifications")).to_be_visible()
    ben.button("Turn on notifications").tap()
    with page.expect_response(lambda answer: "challenge" in (answer.request.post_data or "")):
        page.get_by_role("switch", name="Challenges", exact=True).uncheck()
    page.reload()
    expect(page.get_by_role("switch", name="Invitations to race")).to_be_checked()
    expect(page.get_by_role("switch", name="Challenges", exact=True)).not_to_be_checked()
    assert_well_made(ben)

    page.goto("about:blank")
    eventually(lambda: not ada.get("friends")["friends"][0]["online"], "Ben to have left")
    race = ada.post("races", game="futoshiki", size=4)
    ada.post(f"races/{race['code']}/invite", player=ada.get("friends")["friends"][0]["id"])
    [mailbox] = service.mailboxes.values()
    [push] = eventually(mailbox.received, "the push")

    devtools, registrations = context.new_cdp_session(page), []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda news: registrations.extend(news["registrations"]),
    )
    devtools.send("ServiceWorker.enable")
    eventually(lambda: page.evaluate("true") and registrations, "the registration")
    assert registrations[0]["scopeURL"] == f"{site.url}/"
    delivery = {
        "origin": site.url,
        "registrationId": registrations[0]["registrationId"],
        "data": json.dumps(push.message),
    }
    [worker] = context.service_workers
    lobby = f"{site.url}/r/{race['code']}"
    for step in ("open", "focus"):
        worker.evaluate(NOTE_CALLS)
        devtools.send("ServiceWorker.deliverPushMessage", delivery)
        eventually(lambda: worker.evaluate("calls"), "the notification")
        worker.evaluate(TAP)
        shown = ["show", "Samegrid", "Ada invites you to race."]
        assert worker.evaluate("calls") == [shown, ["close"], [step, lobby]]
        page.goto(lobby)
        expect(page.locator("main")).to_contain_text("Ada")

    page.goto("/notifications")
    ben.button("Turn off notifications").tap()
    expect(ben.button("Turn on notifications")).to_be_focused()
    assert page.evaluate("localStorage.mailbox") is None
    assert ben.api("GET", "account/data")["push_subscriptions"] == []


def test_the_page_says_why_a_browser_cannot(visit, site):
    iphone = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X)"
    no_push = "delete window.PushManager"
    for words, script, options in (
        ("begins with http.", "", {"url": f"http://samegrid.test:{site.port}"}),
        ("Add to Home Screen", no_push, {"user_agent": iphone}),
        ("This browser cannot", no_push, {}),
        ("are blocked", 'Object.defineProperty(Notification, "permission", {value: "denied"})', {}),
    ):
        page = visit(360, 640, touch=True, **options).page
        page.add_init_script(script)
        page.goto("/notifications")
        expect(page.locator("[data-state]:visible")).to_contain_text(words)
