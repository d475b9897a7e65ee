import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser import digits
from tests.browser.layout import page_box
from tests.browser.link import DROPPED
from tests.browser.racing import check_page, start_race
from tests.support.solving import solution_of


class Wiretap:
    """Every page, API answer and socket frame that a visitor's page receives."""

    def __init__(self, visitor):
        self._texts = []
        visitor.page.on("websocket", lambda socket: socket.on("framereceived", self._keep))
        visitor.page.on("response", lambda page: "/r/" in page.url and self._keep(page.text()))
        # Read on the way in, since the browser discards an answer once it has left the page.
        visitor.page.route("**/api/**", self._relay)

    def _keep(self, text):
        self._texts.append(re.sub(r"\s", "", text))

    def _relay(self, route):
        response = route.fetch()
        self._keep(response.text())
        route.fulfill(response=response)

    @property
    def heard(self):
        return "\n".join(self._texts)


def compact(value):
    return json.dumps(value, separators=(",", ":"))


@pytest.mark.essential
def test_two_friends_race_while_one_s_socket_dies_and_nothing_secret_is_sent(visit, link):
    ada, ben = visit(), visit(360, 640, touch=True, url=link.url)
    taps = [Wiretap(ada), Wiretap(ben)]
    ada.page.goto("/")
    ada.button("Race a friend").click()
    ada.page.get_by_label("4×4").check()
    ben.join(f"/r/{ada.page.locator('.code').text_content().lower()}", "Ben")
    expect(ada.page.locator("#players")).to_contain_text("Ben")
    expect(ben.page.get_by_label("4×4")).to_be_checked()
    expect(ben.page.get_by_label("4×4")).to_be_disabled()
    assert not any("givens" in tap.heard for tap in taps)
    start_race(ada, ben)
    for tap in taps:
        before_the_start, _, since = tap.heard.partition('"state":"running"')
        assert '"state":"countdown"' in before_the_start
        assert "givens" not in before_the_start
        assert "givens" in since

    moves = ada.winning_moves()
    assert digits.texts(ada) == digits.texts(ben)
    digits.tap_moves(ben, moves[:7])
    expect(ada.page.locator(".rival")).to_contain_text("7 of 14")
    expect(ada.page.locator(".rival [data-filled]:not(.given)")).to_have_count(7)
    assert page_box(ben, "#table .rivals")[3] <= 640

    link.silence()
    digits.tap_moves(ben, moves[7:-1])
    digits.type_moves(ada, moves[:0:-1])
    expect(ben.page.locator(".rival")).to_contain_text("13 of 14")
    expect(ada.page.locator(".rival")).to_contain_text("13 of 14")
    solution = solution_of(ada.attempt()["chart"]["puzzle"])
    for tap, racer, rival in zip(taps, (ada, ben), (ben, ada), strict=True):
        assert compact(rival.attempt()["board"]) not in tap.heard
        for route in ("", "/replay"):
            theirs = f"/api/v1/attempts/{rival.attempt()['id']}{route}"
            assert racer.page.request.get(theirs).status == 404
        assert compact(solution) not in tap.heard
        assert '"type":"board"' not in tap.heard

    digits.tap_moves(ben, moves[-1:])
    expect(ada.page.locator(".rival")).to_contain_text("1st")
    expect(ada.page.locator("#announcer")).to_contain_text("Ben finished")
    expect(ben.page.locator(".rival [data-open]")).to_be_visible()
    assert (ben.attempt()["moves"], ben.attempt()["ranked"]) == (moves, True)
    assert compact(solution) not in taps[0].heard
    digits.type_moves(ada, moves[:1])
    expect(ada.page.get_by_role("heading", level=1)).to_contain_text("Ben wins by")
    expect(ben.page.get_by_role("heading", level=1)).to_contain_text("You win by")

    code = ada.race()["code"]
    ben.button("Rematch").tap()
    expect(ben.page.locator("#players li").first).to_contain_text("host · not here yet")
    expect(ada.page.locator("#offer")).to_have_text("Ben wants a rematch.")
    assert ada.race()["code"] == code
    ada.button("Join the rematch").click()
    for racer in (ada, ben):
        expect(racer.page.locator("#players li")).to_have_count(2)
        expect(racer.page.locator("#lobby")).to_be_visible()
    assert ada.race()["code"] == ben.race()["code"] != code


_NOTE_RIVAL_STATES = """window.states = new Set();
new MutationObserver(() => document.querySelectorAll(".rival .muted").forEach(
  (state) => state.textContent.trim() && states.add(state.textContent),
)).observe(document, {childList: true, characterData: true, subtree: true});"""


def test_every_screen_of_a_race_fits_and_is_accessible(desktop, phone, visit):
    address = desktop.host(game="futoshiki", size=7, seed=4)
    phone.page.goto(address)
    check_page(phone)
    phone.join(address, "<b>ليلى</b> WWWWWWWWWWWW")
    check_page(desktop)
    phone.button("Rules").tap()
    start_race(desktop, phone)
    expect(phone.page.get_by_role("dialog")).to_have_count(0)
    moves = phone.winning_moves()
    digits.type_moves(phone, moves[:2])
    before = digits.texts(phone)
    phone.page.reload()
    digits.expect_texts(phone, before)
    expect(phone.field("standing")).to_have_text("Counts")
    check_page(desktop)
    expect(phone.page.locator(".rival")).to_contain_text("No moves yet")
    desktop.page.add_init_script(_NOTE_RIVAL_STATES)
    desktop.page.reload()
    expect(desktop.page.locator(".rival")).to_contain_text("2 of 41")
    states = desktop.page.evaluate("[...states]")
    assert states
    assert all("2 of 41" in state for state in states)

    late = visit()
    late.page.goto(address)
    late.button("Watch").click()
    expect(late.page.locator(".rival").first).to_contain_text("2 of 41")
    expect(late.page.locator(".rival [data-open]")).to_have_count(0)

    phone.send_moves(moves[2:])
    expect(phone.page.locator(".outcome")).to_contain_text("1st")
    desktop.choose("Give up")
    desktop.confirm("Give up")
    expect(late.page.get_by_role("row")).to_contain_text(["Place", "<b>ليلى</b>", "Gave up"])
    check_page(phone)


def test_a_phone_that_slept_through_the_end_wakes_to_the_standings(visit, link):
    sleeper = visit(360, 640, touch=True, url=link.url)
    sleeper.host(game="futoshiki", size=4, time_limit_s=5)
    start_race(sleeper)
    link.cut()
    sleeper.page.keyboard.press("2")
    board = digits.texts(sleeper)
    expect(sleeper.field("left")).to_have_text("0:00 left")
    link.mend()
    sleeper.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    expect(sleeper.page.get_by_role("heading", level=1)).to_have_text("Nobody finished")
    expect(sleeper.page.locator("#gallery")).to_contain_text("Time ran out.")
    expect(sleeper.page.locator("tbody tr")).to_contain_text("Out of time")
    expect(sleeper.page.get_by_text("The race ended before your last move")).to_be_visible()
    expect(sleeper.button("Rematch")).to_be_visible()
    expect(sleeper.field("clock")).to_be_hidden()
    sleeper.button("Keep solving").tap()
    expect(sleeper.field("standing")).to_have_text("Practice")
    digits.expect_texts(sleeper, board)
    assert sleeper.attempt()["elapsed_ms"] >= 5_000
    sleeper.forgive(*DROPPED)


_WRONG_CLOCK = """{
  window.skew = 600_000;
  const True = Date;
  window.Date = class extends True {
    constructor(...given) { super(...(given.length ? given : [True.now() + skew])); }
    static now() { return True.now() + skew; }
  };
  window.shown = {count: [], clock: []};
  new MutationObserver((changes) => changes.forEach(({target}) => {
    const element = target instanceof Text ? target.parentElement : target;
    const text = element?.textContent;
    if (text) shown[element.id || element.dataset?.field]?.push?.(text);
  })).observe(document, {childList: true, characterData: true, subtree: true});
}"""


def test_countdown_and_timer_follow_the_server_whatever_the_device_s_clock(desktop):
    desktop.page.add_init_script(_WRONG_CLOCK)
    desktop.host(game="futoshiki", size=4)
    start_race(desktop)
    desktop.page.evaluate("skew = 0")
    desktop.page.wait_for_function("() => shown.clock.length > 1")
    desktop.send_moves(desktop.winning_moves())
    expect(desktop.button("Rematch")).to_be_visible()

    shown = desktop.page.evaluate("shown")
    counts = [int(count) for count in shown["count"] if count != "Go"]
    assert counts == sorted(counts, reverse=True)
    assert set() < set(counts) <= {1, 2, 3}
    seconds = [int(text[:-3]) * 60 + int(text[-2:]) for text in shown["clock"]]
    assert seconds[:-1] == sorted(seconds[:-1])
    assert seconds[-1] == desktop.race()["my_attempt"]["result"]["time_ms"] // 1000
    assert max(seconds) < 120


def test_when_the_host_leaves_the_next_racer_can_change_the_settings(desktop, phone):
    address = desktop.host(game="futoshiki", size=4)
    phone.join(address, "Ben")
    expect(phone.button("Start race")).to_be_hidden()
    desktop.button("Leave").click()
    desktop.confirm("Cancel")
    assert desktop.race()["hosting"]
    desktop.button("Leave").click()
    desktop.confirm("Leave")
    expect(phone.button("Start race")).to_be_visible()
    expect(phone.page.locator("#announcer")).to_contain_text("You are now the host.")
    desktop.page.wait_for_url("/")
    desktop.join(address, "Ada")
    expect(desktop.page.locator("#players li")).to_have_text(["Benhost", "Adayou"])
    expect(desktop.button("Start race")).to_be_hidden()
    phone.page.get_by_label("Puzzle number").fill("12")
    phone.page.get_by_label("Best score").check()
    phone.page.get_by_label("Time limit").select_option(label="2 min")
    phone.button("Start race").tap()
    expect(phone.page.locator("#lobby")).to_be_hidden()
    race = phone.race()
    assert (race["seed"], race["mode"], race["time_limit_s"]) == (12, "score", 120)


def test_on_plain_http_the_link_is_shown_and_no_copy_is_claimed_falsely(visit, site):
    host = visit(url=f"http://samegrid.test:{site.port}")
    host.page.goto("/")
    assert host.page.evaluate("[navigator.clipboard, navigator.share]") == [None, None]
    host.button("Race a friend").click()
    host.button("Copy link").click()
    dialog = host.page.get_by_role("dialog")
    expect(dialog).to_contain_text("Copied")
    host.confirm("Close")
    host.button("Change your name").click()
    name = dialog.get_by_label("Name")
    name.clear()
    name.press("Control+v")
    expect(name).to_have_value(host.page.url)
    host.confirm("Close")

    host.page.evaluate("void (document.execCommand = () => false)")
    host.button("Share").click()
    expect(dialog.get_by_role("textbox")).to_have_value(f"Race me on Samegrid. {host.page.url}")
    expect(dialog).to_contain_text("copy the selected text by hand")
    expect(host.page.get_by_text(re.compile("copied", re.IGNORECASE))).to_have_count(0)
