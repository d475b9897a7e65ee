"""The site on a device whose server has really stopped."""

import json
import shutil
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

import samegrid_frontend
from samegrid_games.registry import GAME_NAMES, game_named
from tests.browser import chain, compass, digits
from tests.browser.link import DROPPED
from tests.browser.people import PASSWORD, faults, press_and_load
from tests.support.addresses import BEHIND_A_PROXY
from tests.support.client import Client
from tests.support.site import Site
from tests.support.solving import winning_moves
from tests.support.waiting import eventually
from tests.translations.pseudo import CODE, write_pseudo_language

_KEPT = """async () => {
  const kept = {};
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    for (const request of await cache.keys())
      kept[request.url] = await (await cache.match(request)).text();
  }
  return kept;
}"""
_HAS_CACHE = "(part) => caches.keys().then((names) => names.map((name) => name.includes(part)))"
_VERSIONS = """() => {
  const of = (selector) => [...new Set([...document.querySelectorAll(selector)]
    .map((tag) => new URL(tag.src ?? tag.href).pathname.split("/")[2]))];
  return {used: of("script[src], [rel=stylesheet]"), hinted: of("[rel=modulepreload]")};
}"""
PLAYING = {
    "futoshiki": digits.type_moves,
    "sign-in": digits.type_moves,
    "compass": compass.type_moves,
    "chain": lambda visitor, moves: chain.lay(visitor, chain.stops_of(moves)),
}


@pytest.fixture
def site(tmp_path):
    with Site(tmp_path, **BEHIND_A_PROXY) as site:
        yield site
    assert "Traceback" not in site.log, site.log


@pytest.fixture
def device(visit):
    device = visit(360, 640, service_workers="allow")
    yield device
    device.forgive(*DROPPED)


def record(device, key):
    text = device.page.evaluate("(key) => localStorage[`samegrid:${key}`]", key)
    return json.loads(text)["value"] if text else {}


def wait_until_prepared(device):
    eventually(lambda: record(device, "present"), "the worker")
    eventually(lambda: record(device, "stock").get("isFull"), "the stock")


def begin(device):
    """A ranked puzzle with one move made. Returns its address and the moves that are left."""
    device.start("futoshiki", size=4)
    first, *rest = device.winning_moves()
    digits.type_moves(device, [first])
    assert device.attempt()["seq"] == 1
    wait_until_prepared(device)
    return device.page.url, rest


def open_offline(device, address="/"):
    device.page.goto(address)
    expect(device.page.locator("#choices")).to_be_visible()
    return device.page.locator("#unfinished li")


def practise(device, name):
    """Returns the winning moves."""
    puzzles = record(device, "stock")["puzzles"]
    first = next(each for each in puzzles if each["puzzle"]["game"] == name)
    device.page.locator(f"[data-stock={name}] button").first.click()
    device.wait_for_table()
    return winning_moves(first["puzzle"], first["goal"])


def leave_two_unfinished(device, site):
    """A ranked puzzle, whose address is returned, and a practice one."""
    address, _ = begin(device)
    with site.stopped():
        open_offline(device)
        practise(device, "compass")
        expect(open_offline(device)).to_have_count(2)
    return address


def test_an_unfinished_puzzle_goes_on_and_counts_once_the_server_is_back(device, site):
    _, moves = begin(device)
    with site.stopped():
        unfinished = open_offline(device)
        expect(unfinished).to_contain_text("1 move")
        assert faults(device) == []
        press_and_load(device, unfinished.get_by_role("button"))
        device.wait_for_table()
        digits.type_moves(device, moves[:1])
        device.page.reload()
        expect(device.field("save")).to_contain_text("1 move waiting")
        assert faults(device) == []
        digits.type_moves(device, moves[1:])
        expect(device.page.locator(".outcome h2")).to_have_text("Solved")
    expect(device.page.locator(".outcome .figures").first).to_be_visible()
    assert device.attempt()["result"]["ranked"]


def test_a_puzzle_that_was_solved_offline_is_listed_as_solved_and_sent_by_any_page(device, site):
    address, moves = begin(device)
    with site.stopped():
        press_and_load(device, open_offline(device).get_by_role("button"))
        device.wait_for_table()
        digits.type_moves(device, moves)
        press_and_load(device, device.button("Choose another puzzle"))
        expect(device.page.locator("#unfinished li")).to_contain_text("Solved, but not sent yet")
    device.page.goto("/leaderboards")
    expect(device.page.locator("#notices")).to_contain_text("you solved offline has been sent")
    [attempt_id] = parse_qs(urlsplit(address).query)["attempt"]
    assert device.api("GET", f"attempts/{attempt_id}")["result"]["ranked"]
    with site.stopped():
        expect(open_offline(device)).to_have_count(0)


def test_every_game_is_played_from_the_stock_which_is_then_topped_up(device, site):
    device.api("POST", "players", {})
    device.page.goto("/")
    wait_until_prepared(device)
    full = len(record(device, "stock")["puzzles"])
    with site.stopped():
        device.page.context.new_cdp_session(device.page).send("Network.clearBrowserCache")
        for name in GAME_NAMES:
            unfinished = open_offline(device, "/daily")
            expect(unfinished).to_have_count(0)
            *moves, last = practise(device, name)
            PLAYING[name](device, moves)
            expect(device.page.locator(".outcome")).to_be_empty()
            expect(open_offline(device)).to_contain_text(game_named(name).title)
            unfinished.get_by_role("button").click()
            expect(device.field("standing")).to_have_text("Practice")
            PLAYING[name](device, [last])
            expect(device.page.locator(".outcome h2")).to_have_text("Solved")
        device.button("Next puzzle").click()
        expect(device.page.locator(".outcome")).to_be_empty()
        left = len(record(device, "stock")["puzzles"])
        assert left == full - len(GAME_NAMES) - 1
    device.page.goto("/")
    wait_until_prepared(device)
    # A stock may be a puzzle short, since one that the site has already is left out.
    assert len(record(device, "stock")["puzzles"]) > left
    assert device.api("GET", "account/data")["attempts"] == []


def test_the_next_guest_finds_nothing_of_the_last_ones(device, site):
    ada = device.api("POST", "players", {"name": "Adalberta", "token": False})
    address = leave_two_unfinished(device, site)

    device.page.goto("/account/players")
    device.page.locator("#new-player [name=player]").fill("Ben")
    press_and_load(device, device.page.locator("#new-player button"))
    with site.stopped():
        expect(open_offline(device, address)).to_have_count(0)
    kept = json.dumps(device.page.evaluate(_KEPT))
    assert "You are offline" in kept
    assert not any(own in kept for own in (ada["name"], ada["id"], address.partition("=")[2]))

    device.page.goto("/account/players")
    press_and_load(device, device.button("Play as Adalberta"))
    with site.stopped():
        expect(open_offline(device)).to_have_count(2)


def test_nothing_of_an_account_is_shown_once_it_has_signed_out(device, site):
    device.api("POST", "players", {"name": "Adalberta", "token": False})
    device.api("POST", "account", {"username": "adalberta", "password": PASSWORD})
    address = leave_two_unfinished(device, site)

    device.page.goto("/account")
    press_and_load(device, device.page.locator("#sign-out"))
    with site.stopped():
        for _ in range(2):
            device.page.go_back()
            expect(device.page.locator("#choices")).to_be_visible()
            expect(device.page.locator("#unfinished li")).to_have_count(0)
        expect(open_offline(device, address)).to_have_count(0)
    assert "adalberta" not in json.dumps(device.page.evaluate(_KEPT)).lower()


def test_a_pupil_goes_on_offline_and_hands_the_tablet_on(device, site):
    teacher = Client(site)
    club = teacher.post("clubs", name="4B")["id"]
    teacher.post(f"clubs/{club}/pupils", names=["Ann Lee"])
    device.page.goto(teacher.get(f"clubs/{club}/pupils")["pupils"][0]["card"]["url"])
    expect(device.page.locator("h1")).to_have_text("4B")
    address, _ = begin(device)
    with site.stopped():
        expect(open_offline(device)).to_have_count(1)
        practise(device, "chain")
        open_offline(device)
        press_and_load(device, device.button("Next player"))
        expect(open_offline(device, address)).to_have_count(0)

    device.page.goto("/")
    press_and_load(device, device.page.locator("#next-player"))
    keys = device.page.evaluate("Object.keys(localStorage)")
    assert keys == ["samegrid:stock"]


def test_a_new_release_and_a_new_language_each_replace_all_that_is_kept(device, site, tmp_path):
    begin(device)
    before = device.page.evaluate(_KEPT)
    release = tmp_path / "release" / "samegrid_frontend"
    shutil.copytree(Path(samegrid_frontend.__file__).parent, release)
    with (release / "static/samegrid/pages/offline.js").open("a") as script:
        script.write('document.body.dataset.release = "new";')
    write_pseudo_language(tmp_path)
    site.environment |= {"PYTHONPATH": str(release.parent), "SAMEGRID_TRANSLATIONS": str(tmp_path)}
    site.restart()

    device.page.goto(f"/r/{Client(site).post('races', game='chain')['code']}")
    # The last release's worker has opened this page, and has left it only hints.
    versions = device.page.evaluate(_VERSIONS)
    assert len(versions["used"]) == 1
    assert versions["used"] != versions["hinted"] != []
    eventually(lambda: (now := device.page.evaluate(_KEPT)) and before.keys().isdisjoint(now), "it")
    with site.stopped():
        expect(open_offline(device)).to_have_count(1)
        expect(device.page.locator("body")).to_have_attribute("data-release", "new")

    device.page.goto("/")
    device.button("Language").click()
    press_and_load(device, device.page.locator(f"#language button[value={CODE}]"))
    eventually(lambda: device.page.evaluate(_HAS_CACHE, f"/{CODE}") == [True], "the language")
    with site.stopped():
        expect(open_offline(device)).not_to_contain_text("move")
        expect(device.page.locator("html")).to_have_attribute("lang", CODE)


def test_someone_who_only_looks_is_sent_nothing_for_offline(device):
    device.page.clock.install()
    device.page.goto("/play/futoshiki")
    asked = []
    device.page.context.on("request", lambda request: asked.append(request.url))
    device.page.clock.run_for(60_000)
    device.button("Start").click()
    device.wait_for_table()
    wait_until_prepared(device)
    first = next(url for url in asked if "/api/" in url or "worker" in url)
    assert first.endswith("/api/v1/players")


def test_a_device_with_no_puzzles_is_promised_none(device, site):
    page, link = device.page, f"/r/{Client(site).post('races', game='chain')['code']}"
    page.goto(link)
    eventually(lambda: page.evaluate("Boolean(navigator.serviceWorker.controller)"), "the worker")
    with site.stopped():
        open_offline(device)
        expect(page.locator("#choices .lead")).to_contain_text("Check your connection")
        expect(page.get_by_text("Practice puzzles")).to_be_hidden()


def test_the_language_switch_leads_back_to_the_puzzle_while_the_server_is_away(device, site):
    address, _ = begin(device)
    with site.stopped():
        device.button("Language").click()
        press_and_load(device, device.page.locator("#language button[value=de]"))
        device.wait_for_table()
        assert device.page.url == address
