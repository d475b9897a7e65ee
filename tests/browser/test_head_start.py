"""A friend's link on a device that has the service worker."""

import pytest
from playwright.sync_api import expect

from tests.browser.link import DROPPED
from tests.browser.people import faults, press_and_load
from tests.support.client import Client
from tests.support.waiting import eventually

_IS_CONTROLLED = "() => Boolean(navigator.serviceWorker.controller)"
_STATUS = "() => performance.getEntriesByType('navigation')[0].responseStatus"
_AGE_THE_POLICY = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  const request = (await cache.keys()).find(({url}) => url.startsWith(`${origin}/offline/`));
  const kept = await cache.match(request);
  const headers = new Headers(kept.headers);
  headers.set("Content-Security-Policy", "default-src *");
  await cache.put(request, new Response(kept.body, {headers}));
}"""
_OF_ONE_ANSWER = {"content-encoding", "content-length", "expires", "server", "set-cookie", "vary"}


@pytest.fixture
def friends_link(site):
    return f"/r/{Client(site).post('races', game='futoshiki', size=4)['code']}"


@pytest.fixture
def device(visit, link, friends_link):
    """It has looked at a friend's link, and pressed nothing."""
    device = visit(360, 640, url=link.url, service_workers="allow")
    device.page.goto(friends_link)
    eventually(lambda: device.page.evaluate(_IS_CONTROLLED), "the worker")
    return device


def had_a_head_start(device):
    return device.page.locator("link[rel=modulepreload]").count() > 0


def test_a_look_makes_no_player_and_the_next_link_is_the_servers_own_page(device, friends_link):
    page = device.page
    assert not had_a_head_start(device)
    styles = page.evaluate("[...document.styleSheets].map(({href}) => href)")
    title = page.title()
    assert [cookie["name"] for cookie in page.context.cookies()] == ["csrftoken"]

    headers = page.goto(friends_link).headers
    assert had_a_head_start(device)
    servers = page.request.get(friends_link).headers
    assert headers == {name: servers[name] for name in servers.keys() - _OF_ONE_ANSWER}
    assert page.evaluate("[...document.styleSheets].map(({href}) => href)") == styles
    assert (page.title(), page.evaluate("document.compatMode")) == (title, "CSS1Compat")
    assert faults(device) == []
    device.button("Join").click()
    expect(page.locator("#lobby")).to_be_visible()


def test_the_page_has_the_language_and_the_player_of_the_moment(device, site, friends_link):
    page = device.page
    page.goto(friends_link)
    device.button("Language").click()
    press_and_load(device, page.locator("#language button[value=ar]"))
    expect(page.locator("html")).to_have_attribute("lang", "ar")
    page.goto(friends_link)
    assert had_a_head_start(device)
    expect(page.locator("html[lang=ar][dir=rtl]")).to_be_attached()

    teacher = Client(site)
    club = teacher.post("clubs", name="4B")["id"]
    teacher.post(f"clubs/{club}/pupils", names=["Ann Lee"])
    card = teacher.get(f"clubs/{club}/pupils")["pupils"][0]["card"]["url"]
    page.goto(f"/card#{card.partition('#')[2]}")
    expect(page.locator("h1")).to_have_text("4B")
    teachers_link = f"/r/{teacher.post('races', game='futoshiki')['code']}"
    page.goto(teachers_link)
    assert had_a_head_start(device)
    expect(page.locator("html[data-records^='samegrid:pupil:']")).to_be_attached()
    press_and_load(device, page.locator("#next-player"))
    page.goto(teachers_link)
    expect(page.locator("html[data-records], #next-player")).to_have_count(0)


def test_an_error_a_redirect_and_no_answer_reach_the_browser_as_they_are(device, site, link):
    page = device.page
    page.goto("/r/222222", wait_until="commit")
    expect(page).to_have_title("No such race · Samegrid")
    assert page.evaluate(_STATUS) == 404

    cup = {"name": "Spring", "format": "rounds", "rounds": [{"game": "futoshiki"}] * 2}
    code = Client(site).post("tournaments", **cup)["code"]
    page.goto(f"/r/{code}", wait_until="commit")
    expect(page).to_have_url(f"{link.url}/t/{code}")

    link.cut()
    page.goto(f"/r/{code}", wait_until="commit")
    expect(page.locator("#choices")).to_be_visible()
    device.forgive("status of 404", *DROPPED)


def test_a_page_never_runs_under_an_earlier_releases_policy(device, friends_link):
    device.page.evaluate(_AGE_THE_POLICY)
    device.page.goto(friends_link, wait_until="commit")
    expect(device.button("Join")).to_be_visible()
    assert not had_a_head_start(device)
