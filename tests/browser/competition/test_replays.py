import re

import pytest
from playwright.sync_api import expect

from samegrid.web.games import page_games
from tests.browser.competition.steps import (
    LONGEST_NAME,
    MIXED_NAME,
    assert_well_made,
    finished_by,
    play_paced,
)
from tests.browser.people import PASSWORD, new_username
from tests.browser.racing import run_sql
from tests.support.client import Client, solving_moves, started_race


def watch(visitor, address):
    visitor.page.goto(address)
    visitor.button("Watch anyway").click()
    scrubber = visitor.page.get_by_role("slider", name="Time")
    scrubber.press("Home")
    return scrubber


def racing(site, *racers):
    """The race's code, and each racer's attempt."""
    code = started_race(*racers)
    site.advance(3)
    return code, [racer.get(f"races/{code}")["my_attempt"] for racer in racers]


def test_a_races_replay_shows_where_it_was_won(phone, site):
    racers = [Client(site, name) for name in ("Ada", MIXED_NAME, LONGEST_NAME, "Di", "Ed")]
    code, (hers, his, *_) = racing(site, *racers)
    moves = solving_moves(hers)
    wrong = moves[1] | {"digit": moves[1]["digit"] % 4 + 1}
    with racers[0].socket() as ada, racers[1].socket() as rival:
        rival.play(his, [moves[0], wrong])
        site.advance(20)
        ada.play(hers, moves[:3])
        site.advance(100)
        ada.finish(hers, after=3)
        site.advance(30)
        rival.play(his, moves[1:], after=2)
    for racer in racers[2:]:
        racer.post(f"races/{code}/resign")

    scrubber = watch(phone, f"/r/{code}/replay")
    boards, total = phone.page.locator(".replay-boards > li"), len(moves)
    expect(boards).to_contain_text([f"0 of {total}"] * 4)
    scrubber.press("ArrowRight")
    expect(boards.nth(1)).to_contain_text(re.compile(f"[12] of {total}"))
    scrubber.press("End")
    expect(boards).to_contain_text(["Solved", "Solved", "Not finished", "Not finished"])
    expect(boards.locator("[data-wrong]")).to_have_count(0)
    scrubber.tap()
    expect(boards).to_contain_text([f"3 of {total}", f"2 of {total}"])

    place = f"row {wrong['row'] + 1}, column {wrong['col'] + 1}"
    phone.page.get_by_role("button", name=f"first goes wrong, at {place}").tap()
    expect(boards.nth(1).locator("[data-wrong]")).to_have_text(str(wrong["digit"]))
    expect(boards.first).to_contain_text(f"0 of {total}")
    phone.page.get_by_role("button", name="Ada goes ahead for good").tap()
    expect(boards.first).to_contain_text(f"3 of {total}")
    expect(phone.page.get_by_role("button", name="Ada is stuck for 1:4")).to_be_visible()
    hint = racers[0].get(f"attempts/{hers['id']}/replay")["stalls"][-1]["hint"]
    phone.page.locator("#moments li", has_text="Ada is stuck for 1:4").get_by_text(
        hint["title"]
    ).tap()
    sheet, step = phone.page.get_by_role("dialog"), hint["steps"][0]
    expect(sheet.locator("li:visible")).to_contain_text(hint["summary"])
    phone.confirm("Why?")
    expect(sheet.locator("li:visible")).to_contain_text(step["explanation"])
    expect(sheet.locator(".light .subject")).to_have_count(len(step["cells"]))
    expect(sheet.locator("[data-filled]:not(.given)")).to_have_count(3)
    phone.confirm("Close")
    phone.page.locator("#plot .mistake").tap()
    expect(boards.first).to_contain_text(f"0 of {total}")

    phone.page.get_by_label("16×").check()
    phone.button("Play").tap()
    expect(boards.first).not_to_contain_text(f"0 of {total}")
    scrubber.press("End")
    expect(phone.button("Play")).to_be_visible()

    fifth = phone.page.get_by_role("checkbox", name="Ed Not finished")
    expect(fifth).to_be_disabled()
    phone.page.get_by_role("checkbox", name="Di Not finished").uncheck()
    fifth.check()
    expect(boards.locator("bdi")).to_have_text(["Ada", MIXED_NAME, LONGEST_NAME, "Ed"])
    phone.page.get_by_text("Progress as a table").tap()
    expect(phone.page.locator("#splits tbody tr")).to_have_count(4)
    assert_well_made(phone)


def test_a_replay_warns_first_and_only_watching_makes_the_chart_seen(desktop, site):
    _, hers = finished_by(LONGEST_NAME, site, game="futoshiki", size=4, seed=41)
    address = f"/replay/{hers['id']}"
    desktop.page.goto(address)
    expect(desktop.page.get_by_text("this puzzle counts as seen")).to_be_visible()
    assert_well_made(desktop)
    assert "sessionid" not in {cookie["name"] for cookie in desktop.page.context.cookies()}
    desktop.button("Play it first").click()
    expect(desktop.field("standing")).to_have_text("Counts")
    mine = desktop.attempt()
    assert mine["chart"]["id"] == hers["chart"]["id"]

    watch(desktop, address)
    assert desktop.api("GET", f"attempts/{mine['id']}")["practice_reason"] == "seen"


@pytest.mark.parametrize("name", page_games())
def test_every_game_is_played_back_from_its_start_to_its_finish(desktop, site, name):
    player = Client(site)
    attempt = player.post("attempts", game=name, atlas=1)
    first, *rest = solving_moves(attempt)
    play_paced(player, attempt, [first, {"op": "undo"}, {"op": "redo"}, *rest], {0: 30})
    scrubber = watch(desktop, f"/replay/{attempt['id']}")
    picture = desktop.page.locator(".replay-boards .mini")
    at_the_start = picture.screenshot()
    scrubber.press("End")
    expect(desktop.page.locator(".replay-boards")).to_contain_text("Solved")
    assert picture.screenshot() != at_the_start


def test_the_ratings_leaderboard_follows_a_race_and_leads_to_the_plot_and_replays(desktop, site):
    run_sql(site, "delete from ratings_rating")  # The whole site has one board.
    racers = [Client(site, name) for name in ("Winner", "Runner-up")]
    for racer in racers:
        racer.post("account", username=new_username(), password=PASSWORD)
    desktop.api("POST", "players", {})
    desktop.page.goto("/leaderboards?board=ratings")
    expect(desktop.page.get_by_text("Nobody is on this leaderboard yet")).to_be_visible()
    _, attempts = racing(site, *racers)
    for racer, attempt in zip(racers, attempts, strict=True):
        play_paced(racer, attempt, solving_moves(attempt), {0: 30})
    rows = desktop.page.locator("tbody tr")
    names = rows.locator(".player > span bdi")
    expect(names).to_have_text(["Winner", "Runner-up"], timeout=15_000)  # No poll.
    best = racers[0].get("ratings/futoshiki/leaderboard")["me"]["rating"]
    expect(rows.first.get_by_role("cell")).to_have_text(["1", f"{best}a first guess", "1"])
    assert_well_made(desktop)

    racers[0].request("PATCH", "me/privacy", json={"open_profile": True})
    rows.first.get_by_role("link").click()
    expect(desktop.page.get_by_role("img", name=f"to {best}")).to_be_visible()
    desktop.page.locator("#finishes").get_by_role("link", name="Replay").click()
    expect(desktop.button("Watch anyway")).to_be_visible()
