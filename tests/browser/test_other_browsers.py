"""Old browsers, Safari's rule about taps, and chat apps' browsers, each imitated in Chromium."""

import pypdfium2
import pytest
from playwright.sync_api import expect

from samegrid.web.games import page_games
from tests.browser.layout import page_box

# Safari forgets a tap as soon as the page has waited for the network.
_ONLY_WITHIN_A_TAP = """
  let tapping = false;
  window.done = [];
  addEventListener("click", () => setTimeout(() => (tapping = false), !(tapping = true)), true);
  const withinTap = (work) => async (...given) => {
    if (!tapping) throw new DOMException("", "NotAllowedError");
    done.push(await work(...given));
  };
  navigator.share = withinTap(({url}) => url);
  navigator.clipboard.writeText = withinTap((text) => text);
  navigator.clipboard.write = withinTap(
    async ([item]) => (await item.getType("text/plain")).text());
  AudioContext.prototype.resume = withinTap(() => "sound");
"""

_DROP_GUARDED_STYLES = """() => {
  const drop = (parent) => [...parent.cssRules ?? []].reduceRight((_, rule, index) =>
    rule instanceof CSSSupportsRule ? parent.deleteRule(index) : drop(rule), null);
  [...document.styleSheets].forEach(drop);
}"""


def test_only_an_older_browser_is_told_so(visit):
    page = visit().page
    page.goto("/")
    expect(page.locator("#old-browser")).to_be_hidden()
    page.add_init_script("delete AbortSignal.prototype.throwIfAborted")
    page.goto("/daily")
    expect(page.get_by_role("alert").filter(has_text="too old")).to_be_in_viewport()


@pytest.mark.parametrize("name", page_games())
def test_a_board_keeps_its_place_without_the_newer_styles(phone, name):
    phone.start(name, atlas=1)
    board = ".stage > [class$=-board]"
    before = page_box(phone, board)
    phone.page.evaluate(_DROP_GUARDED_STYLES)
    assert phone.page.locator(".stage").evaluate("e => getComputedStyle(e).containerType") != "size"
    assert page_box(phone, board) == pytest.approx(before, abs=1)


@pytest.mark.parametrize("way", ["copy", "share"])
def test_a_link_that_must_first_be_made_is_copied_or_shared_within_a_tap(phone, site, way):
    page = phone.page
    page.add_init_script(_ONLY_WITHIN_A_TAP)
    phone.start("futoshiki", size=4)
    phone.send_moves(phone.winning_moves())
    page.locator(".sharing > .actions > button").nth(["copy", "share"].index(way)).tap()
    if way == "share":
        phone.confirm("Share")
    page.wait_for_function("() => done.length")
    (link,) = page.evaluate("done")
    assert link.startswith(f"{site.url}/c/")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_sound_is_started_by_a_tap_in_the_lobby_before_any_tune(phone):
    phone.page.add_init_script(_ONLY_WITHIN_A_TAP)
    phone.page.add_init_script(
        """localStorage["samegrid:settings"] = '{"version": 1, "value": {"sound": true}}'"""
    )
    phone.host(game="futoshiki", size=4)
    phone.page.locator("#players").tap()
    phone.page.wait_for_function("() => done.includes('sound')")


def test_where_print_does_nothing_the_puzzle_comes_as_a_pdf_from_the_server(phone, site):
    phone.page.add_init_script("window.print = () => {}")
    phone.start("futoshiki", size=4)
    phone.choose("Print puzzle")
    with phone.page.expect_download() as download:
        phone.confirm("Save as a PDF")
    assert download.value.url.startswith(site.url)
    assert len(pypdfium2.PdfDocument(download.value.path().read_bytes())) == 1
    assert phone.attempt()["ranked"]
