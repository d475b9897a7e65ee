"""Races of more than two: spectators, series, ties and the host's powers."""

import re

from playwright.sync_api import expect

from tests.browser.link import DROPPED
from tests.browser.racing import (
    attempt_of,
    check_page,
    expect_order,
    heading,
    play,
    route_of,
    run_sql,
    seated_bots,
    start_race,
)
from tests.support.client import Client, solving_moves, started_race
from tests.support.waiting import eventually


def store_time(site, attempt, time_ms):
    """Two finishes in the same millisecond, or one at a human pace, without waiting for it."""
    update = "update play_attempt set time_ms = ?, held = false where id = ?"
    run_sql(site, update, time_ms, attempt["id"])


def test_three_race_for_score_before_a_spectator_who_then_joins_the_series(site, desktop, phone):
    address = desktop.host(game="sign-in", size=4)
    desktop.api("PATCH", "me", {"name": "Ada"})
    ben, cy = seated_bots(site, address, "Ben", "Cy")
    desktop.page.get_by_label("Best score").check()
    desktop.page.get_by_role("combobox", name="Series").select_option(label="First to 2")
    desktop.page.get_by_label("Show boards to people watching").check()
    expect(desktop.page.locator("#lobby")).to_contain_text(
        "no rating: people watching may see the boards"
    )
    expect(desktop.page.locator(".terms")).to_have_text("Sign In · Best score wins")
    start_race(desktop)
    expect(desktop.page.locator(".race-line")).to_contain_text("Best score wins")

    moves = desktop.winning_moves()
    play(cy, address, moves[:3])
    expect(desktop.page.locator("#announcer")).to_contain_text("Cy took the lead.")
    play(ben, address, moves[:1])
    # One who comes late hears of Ben's move before Cy's.
    phone.page.goto(address)
    phone.button("Watch").tap()
    expect(phone.page.locator("#announcer")).to_have_text("Cy took the lead.")
    expect_order(phone, "Cy", "Ben", "Ada")
    expect(phone.page.locator(".rival [data-open]")).to_have_count(3)
    expect(phone.page.locator(".rival").first).to_contain_text("997")
    expect(desktop.field("place")).to_have_text("You are 3rd of 3")
    expect(desktop.page.locator(".rival [data-open]")).to_have_count(0)
    check_page(phone)

    play(cy, address, [{"op": "undo"}, *moves[2:]], after=3)
    expect_order(phone, "Cy", "Ben", "Ada")
    desktop.send_moves(moves)
    expect_order(phone, "Ada", "Cy", "Ben")
    expect(desktop.page.locator("#table .rival [data-open]")).to_have_count(2)
    ben.post(f"{route_of(address)}/resign")
    expect(heading(phone)).to_have_text("Ada wins by 1 undo")
    expect(phone.page.locator("tbody tr")).to_contain_text(["Ada", "1 undone", "Gave up"])
    with phone.page.expect_download() as download:
        phone.page.get_by_role("link", name="Save the picture").tap()
    assert download.value.path().read_bytes().startswith(b"\x89PNG")

    desktop.button("Rematch").click()
    expect(phone.page.locator("#offer")).to_have_text("Ada wants a rematch.")
    for bot in (ben, cy):
        bot.post(f"{route_of(address)}/rematch")
    expect(phone.page.locator("#offer")).to_have_text("Ada and 2 others want a rematch.")
    phone.button("Join the rematch").tap()
    tally = phone.page.locator("#lobby .series")
    expect(tally).to_contain_text("Race 2 · first to 2")
    expect(tally.get_by_role("listitem").first).to_have_text("Ada 1")
    expect(phone.page.locator("#players li").nth(3)).to_contain_text("you")
    start_race(desktop, phone)
    phone.api("POST", f"{route_of(phone.page.url)}/resign")
    for bot in (ben, cy):
        bot.post(f"{route_of(phone.page.url)}/resign")
    desktop.send_moves(desktop.winning_moves())
    expect(heading(phone)).to_have_text("Ada wins the series")
    expect(desktop.button("New series")).to_be_visible()


def test_namesakes_are_numbered_and_a_reached_target_is_not_offered(site, desktop):
    host, *others = bots = [Client(site, name) for name in ("Ben", "Be\u200dn", "ＢＥＮ", "ben #2")]
    code = host.post("races", game="futoshiki", size=4)["code"]
    for bot in others:
        bot.post(f"races/{code}/join")
    for _ in range(2):
        host.post(f"races/{code}/start")
        with host.socket(race=code) as socket:
            socket.finish(socket.race_in("running")["my_attempt"])
        for bot in others:
            bot.post(f"races/{code}/resign")
        [code] = {bot.post(f"races/{code}/rematch")["code"] for bot in bots}
    desktop.join(f"/r/{code}", "Ada")
    names = desktop.page.locator("#players bdi").all_text_contents()
    assert [name.partition(" ")[2] for name in names] == ["#1", "#3", "#4", "#2", ""]
    offered = desktop.page.locator("[name=first_to] option:not([hidden])")
    expect(offered).to_have_text(["No set end", *(f"First to {n}" for n in (3, 4, 5, 10))])


def test_absent_racers_are_awaited_visibly_until_the_host_ends_the_race(site, visit):
    host = visit(360, 640, touch=True)
    address = host.host(game="futoshiki", size=4)
    ben, cy = seated_bots(site, address, "Ben", "Cy")
    screen = host.another_tab()
    screen.page.goto(f"{address}/screen")
    start_race(host)
    moves = host.winning_moves()
    play(cy, address, moves)
    host.send_moves(moves)
    notices = [visitor.page.locator(".closing:visible") for visitor in (host, screen)]
    waiting = re.compile(r"Waiting for Ben, who is away\. The race ends in \d+\ss\.")
    for notice in notices:
        expect(notice).to_contain_text(waiting)
    with ben.socket(race=address.rpartition("/")[2]):
        for notice in notices:
            expect(notice).to_have_count(0)

    store_time(site, attempt_of(cy, address), 30_010)
    store_time(site, host.attempt(), 30_090)
    host.button("End now").tap()
    for visitor in (host, screen):
        expect(visitor.page.get_by_text("without those who were away").first).to_be_visible()
    times = ["0:30.010", "0:30.090"]
    expect(host.page.locator("tbody tr")).to_contain_text([*times, "Did not finish"])
    expect(screen.page.locator("#podium .figure")).to_have_text(times)


def test_a_lead_taken_soon_after_another_is_announced_though_nobody_moves_again(site, desktop):
    address = desktop.host(game="sign-in", size=4)
    ben, cy = seated_bots(site, address, "Ben", "Cy")
    start_race(desktop)
    moves = desktop.winning_moves()
    play(cy, address, moves[:1])
    expect(desktop.page.locator("#announcer")).to_contain_text("Cy took the lead.")
    play(ben, address, moves[:3])
    expect(desktop.page.locator("#announcer")).to_contain_text("Ben took the lead.")


def test_equal_finishes_share_a_rank_and_accounts_see_their_ratings_change(site, desktop):
    bots = [Client(site, name) for name in ("Ada", "Ben", "Cy")]
    for bot in bots:
        bot.post("account", username=f"tie{bot.id[:8]}", password="a long enough phrase")
    address = f"/r/{started_race(*bots)}"
    desktop.api("POST", "players", {})
    desktop.page.goto(address)
    expect(heading(desktop)).to_have_text("The race is on")
    for bot in bots[:2]:
        attempt = attempt_of(bot, address)
        play(bot, address, solving_moves(attempt))
        store_time(site, attempt, 30_000)
    desktop.page.reload()
    expect(desktop.page.locator(".rival")).to_contain_text(["1st · 0:30.0", "1st · 0:30.0", "Cy"])

    bots[2].post(f"{route_of(address)}/resign")
    ratings = [racer["rating"] for racer in desktop.race()["players"]]
    changes = [f"Rating {r['after']} ({r['after'] - r['before']:+})" for r in ratings]
    for _ in ("live", "reloaded"):
        expect(heading(desktop)).to_have_text("It is a tie")
        expect(desktop.page.locator("tbody td:first-child")).to_have_text(["=1", "=1", "3"])
        expect(desktop.page.locator("tbody th small")).to_have_text(
            [change.replace("-", "−") for change in changes]
        )
        desktop.page.reload()


def test_the_host_locks_hides_and_removes_and_those_shut_out_can_watch(site, desktop, phone):
    address = desktop.host(game="futoshiki", size=4)
    [rude] = seated_bots(site, address, "Rude word")
    desktop.page.get_by_label("The host races too").uncheck()
    desktop.page.get_by_label("Lock the waiting room").check()
    expect(desktop.page.locator("#players")).to_contain_text("host · watching")
    eventually(lambda: desktop.race()["locked"])
    phone.page.goto(address)
    locked = phone.page.locator("[data-barrier=locked]:visible")
    expect(locked).to_be_visible()
    phone.button("Watch").tap()
    expect(phone.page.locator("#lobby")).to_be_visible()
    expect(locked).to_be_visible()
    desktop.page.get_by_label("Lock the waiting room").uncheck()
    phone.page.get_by_label("Your name").fill("Ben")
    phone.button("Join").tap()
    expect(phone.page.locator("#players li", has_text="Ben")).to_contain_text("you")
    expect(phone.button("Manage racers")).to_be_hidden()

    desktop.button("Manage racers").click()
    rows = desktop.page.get_by_role("dialog").get_by_role("listitem")
    rows.first.get_by_role("button", name="Hide name").click()
    expect(phone.page.locator("#players bdi")).to_contain_text(["Hidden name", "Ben"])
    expect(desktop.button("Show name")).to_be_focused()
    rows.first.get_by_role("button", name="Remove").click()
    desktop.page.get_by_role("dialog", name="Remove Hidden").get_by_text(
        "Remove", exact=True
    ).click()
    expect(rows.locator("bdi")).to_have_text(["Ben", "Hidden name"])
    expect(desktop.button("Let back in")).to_be_focused()
    check_page(desktop)
    desktop.button("Let back in").click()
    expect(rows).to_have_count(1)
    rude.post(f"{route_of(address)}/join")
    desktop.confirm("Close")
    desktop.button("Start race").click()
    phone.wait_for_table()
    expect(desktop.page.locator("#gallery")).to_contain_text("This race changes the ratings")

    desktop.button("Manage racers").click()
    rows.filter(has_text="Ben").get_by_role("button", name="Remove").click()
    question = desktop.page.get_by_role("dialog", name="Remove Ben?")
    expect(question).to_contain_text("The race will then change no rating.")
    question.get_by_role("button", name="Remove").click()
    expect(phone.page.locator("[data-barrier=removed]:visible")).to_be_visible()
    expect(phone.page.locator("#gallery")).to_contain_text("no rating: the host removed a racer.")
    expect_order(phone, "Hidden name", "Ben")
    desktop.button("Let back in").click()
    expect(phone.page.locator(".outcome")).to_be_visible()
    expect(desktop.button("Let back in")).to_have_count(0)


def test_a_quiet_lobby_keeps_its_socket_busy_and_a_dropped_host_comes_back(visit, phone, link):
    host = visit(url=link.url)
    host.page.clock.install()
    with host.page.expect_websocket() as opened:
        address = host.host(game="futoshiki", size=4)
    with opened.value.expect_event("framesent", lambda frame: "ping" in frame):
        host.page.clock.fast_forward(30_000)
    phone.join(address, "Ben")
    seat = phone.page.locator("#players li").first
    link.cut()
    expect(seat).to_contain_text("host · away")
    link.mend()
    expect(seat).not_to_contain_text("away")
    expect(seat).to_contain_text("host")
    host.forgive(*DROPPED)
