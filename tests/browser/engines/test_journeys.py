from contextlib import contextmanager

import pytest

from samegrid.web.games import page_games
from tests.browser.engines.tab import Tab
from tests.support.addresses import BEHIND_A_PROXY
from tests.support.client import Client, solving_moves
from tests.support.clocked_site import ClockedSite

PHONE, DESKTOP = (360, 640), (1280, 800)
SMALL = {"game": "futoshiki", "size": 4}
RESULT = "#table .result"

_BOARD_FITS = """() => {
  const [stage, board] = [".stage", ".stage > [class$=-board]"].map(
    (selector) => document.querySelector(selector).getBoundingClientRect());
  const {scrollWidth, clientWidth} = document.documentElement;
  const filled = Math.max(board.width, board.height) / stage.width;
  return scrollWidth <= clientWidth && 0.85 < filled && filled < 1.01;
}"""

_SPILLING_PICTURES = """() => [...document.querySelectorAll("main svg")].filter((svg) => {
  const [own, next] = [svg, svg.nextElementSibling].map((e) => e?.getBoundingClientRect());
  const isInFlow = (e) => getComputedStyle(e).position === "static";
  const isLayered = svg.parentElement.matches(".sketch");
  return next && !isLayered && isInFlow(svg) && isInFlow(svg.nextElementSibling)
    && Math.min(own.right, next.right) - Math.max(own.left, next.left) > 1
    && Math.min(own.bottom, next.bottom) - Math.max(own.top, next.top) > 1;
}).map((svg) => svg.parentElement.className)"""

# As a scroll bar does, when the refitted board brings one.
_NARROW_ON_REFIT = """() => {
  const stage = document.querySelector(".stage"), {style} = stage.firstElementChild;
  style.setProperty = () => stage.offsetWidth > 400 && (stage.style.width = "320px");
  window.keptStyle = style;
}"""


@contextmanager
def strangers_tab(driver, site):
    """At a narrow window. An uncaught error fails the test."""
    tab = Tab(driver, site)
    driver.resize(*PHONE)
    yield tab
    errors = tab.errors()
    tab.forget_player()
    assert errors == ""


@pytest.fixture
def tab(driver, site):
    with strangers_tab(driver, site) as tab:
        yield tab


@pytest.fixture(scope="module")
def clocked_site(tmp_path_factory):
    """A finish that takes no time is held, and makes no challenge."""
    with ClockedSite(tmp_path_factory.mktemp("clocked"), **BEHIND_A_PROXY) as site:
        yield site


def cell(row, col):
    return f'#table [data-cell="{row},{col}"]'


def digit_presses(move, puzzle):
    return [cell(move["row"], move["col"]), f'.digit-keys [data-argument="{move["digit"]}"]']


def compass_presses(move, puzzle):
    compass = puzzle["compasses"][move["region"]]
    return [cell(*at) for at in [(compass["row"], compass["col"]), *move["cells"]]]


def chain_presses(move, puzzle):
    return [cell(*move["to"])]


PRESSES = {
    "futoshiki": digit_presses,
    "sign-in": digit_presses,
    "compass": compass_presses,
    "chain": chain_presses,
}


def solve(tab, attempt):
    for move in solving_moves(attempt):
        for selector in PRESSES[attempt["game"]](move, attempt["chart"]["puzzle"]):
            tab.press(selector)


def start(tab):
    """Presses the page's main button, and returns the attempt that it opens."""
    tab.press("#choose .primary")
    tab.wait_for("#table [data-cell]")
    attempt_id = tab.until("() => new URLSearchParams(location.search).get('attempt')")
    return tab.get(f"attempts/{attempt_id}")


@pytest.mark.essential
def test_a_friends_link_leads_to_a_race_that_is_won(tab, site):
    host = Client(site)
    code = host.post("races", **SMALL)["code"]
    with host.socket(race=code) as socket:
        tab.go(f"/r/{code}")
        assert not tab.run("() => document.querySelector('#old-browser').offsetHeight")
        tab.type("#join input[type=text]", "bo")
        tab.press("#join .primary")
        tab.wait_for("#players")
        host.post(f"races/{code}/start")
        tab.wait_for("#table [data-cell]")
        solve(tab, tab.get(f"races/{code}")["my_attempt"])
        socket.race(lambda race: any(racer["result"] for racer in race["players"]))
        socket.finish(host.get(f"races/{code}")["my_attempt"])
        tab.wait_for("#standings")
    assert "bo" in tab.text("#standings tbody tr")


@pytest.mark.parametrize("name", page_games())
def test_a_game_fits_the_window_and_is_played_to_its_result(tab, name):
    tab.go(f"/play/{name}?atlas=1")
    attempt = start(tab)
    for size in (DESKTOP, PHONE):
        tab.driver.resize(*size)
        tab.until(_BOARD_FITS)
    solve(tab, attempt)
    tab.wait_for(RESULT)
    assert tab.get(f"attempts/{attempt['id']}")["result"]["ranked"]


def test_no_picture_spills_over_its_neighbour(tab):
    spilling = []
    for address in ("/", "/play/futoshiki", "/daily", "/quick", "/help/compass", "/booklet/chain"):
        tab.go(address)
        for size in (DESKTOP, PHONE):
            tab.driver.resize(*size)
            spilling += [(address, size, name) for name in tab.run(_SPILLING_PICTURES)]
    assert spilling == []


def test_a_board_that_changes_its_own_box_on_a_resize_raises_no_error(tab):
    tab.go("/play/compass?atlas=1")
    start(tab)
    tab.run(_NARROW_ON_REFIT)
    tab.driver.resize(*DESKTOP)
    tab.until("() => document.querySelector('.stage').offsetWidth === 320")
    tab.run("() => new Promise(requestAnimationFrame)")


def test_a_challenge_is_answered_and_a_link_is_copied_as_it_is_made(clocked_site, tab):
    site = tab.site = clocked_site
    sender = Client(site)
    attempt = sender.post("attempts", **SMALL)
    site.advance(60)
    with sender.socket(attempt=attempt["id"]) as socket:
        socket.finish(attempt)
    challenge = sender.post("challenges", attempt=attempt["id"])

    tab.go(challenge["url"])
    answer = start(tab)
    site.advance(60)
    solve(tab, answer)
    tab.wait_for(RESULT)
    assert len(sender.get(f"challenges/{challenge['code']}")["replies"]) == 1

    tab.wait_for(".result h2[data-named]")  # Until the verdict comes, the buttons move.
    tab.press(".sharing > .actions > button")
    tab.text(".sharing > [role=status]")
    tab.go("/import")
    tab.paste("textarea")
    assert tab.until("() => document.querySelector('textarea').value").startswith(f"{site.url}/c/")


def test_enter_copies_a_link_as_soon_as_its_button_is_there(tab):
    tab.go("/play/futoshiki?size=4")
    solve(tab, start(tab))
    tab.press_by_key(".sharing > .actions > button")
    assert tab.text(".sharing > [role=status]") == "Link copied."


def test_an_account_is_made_and_signed_in_to(tab):
    username, password = type(tab.driver).__name__.lower() + "-user", "seven quiet otters"
    tab.go("/account")
    tab.type("#sign-up [name=username]", username)
    tab.type("#sign-up [name=new_password]", password)
    tab.press("#sign-up .primary")
    tab.wait_for("#code-saved")
    player = tab.get("me")["id"]

    tab.forget_player()
    tab.go("/account")
    tab.type("#sign-in [name=username]", username)
    tab.type("#sign-in [name=password]", password)
    tab.press("#sign-in .primary")
    tab.wait_for("#sign-out")
    assert tab.get("me")["id"] == player
