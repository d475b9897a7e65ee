import pytest
from playwright.sync_api import expect

from tests.browser.racing import (
    attempt_of,
    check_page,
    expect_order,
    heading,
    play,
    route_of,
    seated_bots,
    start_race,
)
from tests.support.client import Client, solving_moves

_OUT_OF_SIGHT = """() => [...document.querySelectorAll("main :is(section, li, svg, .button)")]
  .filter((element) => element.checkVisibility())
  .filter((element) => {
    const {right, bottom} = element.getBoundingClientRect();
    return right > innerWidth + 1 || bottom > innerHeight + 1;
  })
  .map((element) => element.outerHTML.slice(0, 80))"""
_SMALLEST_NAME = """() => Math.min(...[...document.querySelectorAll("main li bdi")]
  .filter((name) => name.checkVisibility())
  .map((name) => parseFloat(getComputedStyle(name).fontSize)))"""


def check_projector(screen):
    for width, height in ((1920, 1080), (1280, 720)):
        screen.page.set_viewport_size({"width": width, "height": height})
        assert screen.page.evaluate(_OUT_OF_SIGHT) == []
        assert screen.page.evaluate("document.documentElement.scrollHeight") <= height
        assert screen.page.evaluate(_SMALLEST_NAME) >= height / 40


def test_a_host_runs_a_race_from_the_screen_which_gives_nothing_away(site, desktop):
    address = desktop.host(game="futoshiki", size=4)
    desktop.api("PATCH", "me", {"name": "Ada"})
    [ben] = seated_bots(site, address, "Ben")
    screen = desktop.another_tab()
    screen.page.goto(f"{address}/screen")
    expect(screen.page.locator("#joined bdi")).to_have_text(["Ada", "Ben"])
    expect(heading(screen)).to_contain_text(address[3:])
    check_page(screen)
    screen.button("Start race").click()
    desktop.wait_for_table()

    moves = desktop.winning_moves()
    play(ben, address, moves[:2])
    expect_order(screen, "Ben", "Ada")
    desktop.send_moves(moves[:3])
    expect_order(screen, "Ada", "Ben")
    desktop.send_moves(moves[3:])
    expect(desktop.page.locator(".rival [data-open]")).to_be_visible()
    play(ben, address, moves[2:3], after=2)
    expect(screen.page.locator(".rival")).to_contain_text(["1st", "3 of"])
    expect(screen.page.locator(".rival :is([data-open], .given)")).to_have_count(0)
    check_projector(screen)
    check_page(screen)

    play(ben, address, moves[3:], after=3)
    expect(screen.page.locator("#podium bdi")).to_have_text(["Ada", "Ben"])
    expect(screen.page.locator(".race-plot path")).to_have_count(2)
    check_projector(screen)
    check_page(screen)
    screen.button("Manage racers").click()
    expect(screen.button("Hide name")).to_be_visible()
    screen.confirm("Close")
    ben.post(f"{route_of(address)}/rematch")
    expect(screen.page.locator("#results .ending")).to_have_text(
        "Everyone finished. Ben wants a rematch."
    )
    screen.button("Rematch").click()
    expect(screen.page.locator("#lobby .series li")).to_have_text(["Ada 1", "Ben 0"])
    screen.button("Give up my seat").click()
    expect(screen.page.locator("#joined bdi")).to_have_text(["Ben"])


def test_64_racers_fit_the_screen_which_follows_the_rematch_with_no_seat(site, desktop, phone):
    host = Client(site, "Host")
    address = f"/r/{host.post('races', game='futoshiki', size=4, host_races=False)['code']}"
    route = route_of(address)
    bots = seated_bots(site, address, "W" * 24, *(f"Racer {n}" for n in range(2, 65)))
    phone.page.goto(address)
    expect(phone.page.locator("#invitation")).to_contain_text("All 64 seats are taken")
    phone.button("Watch").tap()
    expect(phone.page.locator("#lobby [data-barrier=full]")).to_be_visible()
    phone.page.close()

    desktop.page.clock.install()
    desktop.page.goto(f"{address}/screen")
    desktop.button("Show the race").click()
    expect(desktop.page.locator("#joined li")).to_have_count(64)
    expect(desktop.button("Start race")).to_be_hidden()
    check_projector(desktop)
    host.post(f"{route}/start")
    expect(desktop.page.locator(".rival")).to_have_count(64)
    play(bots[-1], address, solving_moves(attempt_of(bots[-1], address)))
    expect(desktop.page.locator(".rival").first).to_contain_text("Racer 64")
    check_projector(desktop)
    assert desktop.accessibility_faults() == []

    for bot in bots[:-1]:
        bot.post(f"{route}/leave")
    expect(heading(desktop)).to_have_text("Racer 64 wins")
    check_projector(desktop)
    following = bots[-1].post(f"{route}/rematch")
    expect(desktop.page.locator("#offer")).to_have_text("Racer 64 wants a rematch.")
    desktop.page.clock.fast_forward(10_000)
    host.post(f"{route}/remove", player=bots[-1].id)
    expect(heading(desktop)).to_have_text("Nobody wins")
    expect(desktop.page.locator("#podium li")).to_have_count(0)
    host.post(f"{route}/readmit", player=bots[-1].id)
    expect(desktop.page.locator("#podium bdi")).to_have_text(["Racer 64"])
    host.post(f"{route}/rematch")
    expect(heading(desktop)).to_contain_text(following["code"])


@pytest.mark.parametrize("game", ["compass", "chain"])
def test_games_without_cells_show_a_count_on_the_screen(site, desktop, game):
    address = desktop.host(game=game, mode="score")
    [ben] = seated_bots(site, address, "Ben")
    start_race(desktop)
    play(ben, address, desktop.winning_moves()[:2])
    with Client(site).socket(screen=address.rpartition("/")[2]) as socket:
        words = "{filled} of {total} · {score}".format(**socket.next("progress"))
    expect(desktop.page.locator(".rival .muted")).to_contain_text(words)
    desktop.page.goto(f"{address}/screen")
    expect(desktop.page.locator(".rival").first).to_contain_text(words)
    check_projector(desktop)
