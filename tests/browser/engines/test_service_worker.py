"""Offline play, and a friend's link with a head start."""

import pytest

from tests.browser.engines.test_journeys import RESULT, SMALL, digit_presses, start, strangers_tab
from tests.support.addresses import BEHIND_A_PROXY
from tests.support.client import Client, solving_moves
from tests.support.site import Site
from tests.support.solving import winning_moves

_IS_CONTROLLED = "() => Boolean(navigator.serviceWorker.controller)"
_FULL_STOCK = """() => {
  const {isFull, puzzles} = JSON.parse(localStorage["samegrid:stock"]).value;
  return isFull && localStorage["samegrid:present"] && puzzles;
}"""
_HAD_A_HEAD_START = "() => Boolean(document.querySelector('[rel=modulepreload]'))"
_PAGE = """() => {
  const root = document.documentElement;
  return [
    root.lang, root.dir, root.dataset.theme, [...root.children].map(({tagName}) => tagName),
    document.title, document.compatMode, [...document.styleSheets].map(({href}) => href),
  ];
}"""


@pytest.fixture
def tab(driver, tmp_path):
    """A site of its own, which can be stopped, and whose worker no other test has installed."""
    with Site(tmp_path, **BEHIND_A_PROXY) as site, strangers_tab(driver, site) as tab:
        yield tab
    assert "Traceback" not in site.log, site.log


def enter(tab, moves):
    for move in moves:
        for selector in digit_presses(move, None):
            tab.press(selector)


def test_puzzles_are_played_with_the_server_stopped_and_the_begun_one_counts(tab):
    tab.go("/play/futoshiki?size=4")
    attempt = start(tab)
    first, *rest = solving_moves(attempt)
    enter(tab, [first])
    stocked = next(each for each in tab.until(_FULL_STOCK) if each["puzzle"]["game"] == "futoshiki")
    with tab.site.stopped():
        tab.go("/")
        tab.press("#unfinished li button")
        enter(tab, rest)
        tab.wait_for(".outcome h2")
        tab.go("/daily")
        tab.press("[data-stock=futoshiki] button")
        enter(tab, winning_moves(stocked["puzzle"], stocked["goal"]))
        tab.wait_for(".outcome h2")
    tab.go(f"/play/futoshiki?attempt={attempt['id']}")
    tab.wait_for(RESULT)
    assert tab.get(f"attempts/{attempt['id']}")["result"]["ranked"]


def test_a_friends_link_is_the_same_page_with_a_head_start(tab):
    link = f"/r/{Client(tab.site).post('races', **SMALL)['code']}"
    tab.go("/clubs")
    tab.press("[data-dialog=language]")
    tab.press("#language button[value=ar]")
    tab.wait_for("html[lang=ar]")
    tab.go(link)
    assert not tab.run(_HAD_A_HEAD_START)
    servers = tab.run(_PAGE)
    tab.until(_IS_CONTROLLED)

    tab.go("/r/222222")
    tab.wait_for("main form")
    tab.go(link)
    assert tab.run(_HAD_A_HEAD_START)
    assert tab.run(_PAGE) == servers
    tab.press("#join .primary")
    tab.wait_for("#players")

    tab.go("/clubs")
    with tab.site.stopped():
        tab.go(link)
        tab.wait_for("html[lang=ar] #choices")
