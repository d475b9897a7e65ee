"""A club's weekly tournament and its season."""

import time
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from samegrid.domain.play.actions.records import QUICKEST_MS_PER_SUBMISSION
from tests.browser.people import WIDE_NAME, faults, press_and_load, submit
from tests.support.client import Client, solving_moves

ONE_ROUND = {"format": "rounds", "rounds": [{"game": "futoshiki", "size": 4}]}


def play_a_cup(teacher, club, players):
    settings = {"name": "Winter cup", "club": club, "organiser_plays": False, **ONE_ROUND}
    code = teacher.api("POST", "tournaments", settings)["code"]
    for player in players:
        player.post(f"tournaments/{code}/join")
    teacher.api("POST", f"tournaments/{code}/start")
    for player in players:
        with player.socket(tournament=code) as link:
            shown = link.next("tournament", lambda news: news["tournament"]["my_attempt"])
            attempt = shown["tournament"]["my_attempt"]
            quickest_ms = len(solving_moves(attempt)) * QUICKEST_MS_PER_SUBMISSION
            time.sleep(max(0, quickest_ms - attempt["elapsed_ms"]) / 1000)  # Or it would be held.
            link.finish(attempt)


def test_a_teacher_repeats_a_cup_and_keeps_a_season(visit, site):
    teacher = visit(360, 640, timezone_id="Europe/Berlin", locale="en-GB")
    page = teacher.page
    page.goto("/clubs")
    with page.expect_event("load"):
        submit(teacher, "#new-club", "Create club", name="Chess club", player="Ms O")
    address, link = page.url, page.locator("#link").inner_text()
    players = [Client(site, name) for name in ("Sam", WIDE_NAME, "ليلى")]
    for player in players:
        player.post("clubs/join", invite=link.rpartition("/")[2])

    press_and_load(teacher, page.get_by_role("link", name="Hold a tournament"))
    page.get_by_label("Repeat every week").check()
    page.locator("[data-ready-set=quick-cup]").click()
    expect(page.locator("#fault")).to_contain_text("a start time")
    day = datetime.now(UTC) + timedelta(days=3)
    page.locator("[name=starts_at]").fill(f"{day:%F}T15:30")
    press_and_load(teacher, page.locator("[data-ready-set=quick-cup]"))
    with page.expect_download() as download:
        page.get_by_role("link", name="Add to calendar").click()
    assert f"TZID=Europe/Berlin:{day:%Y%m%d}T153000" in download.value.path().read_text()

    page.goto(address)
    listed = page.locator("#tournaments")
    expect(listed).to_contain_text(f"Every {day:%A} at 15:30")
    teacher.button("Skip this week").click()
    page.get_by_role("dialog").get_by_role("button", name="Skip").click()
    expect(listed.locator("time")).to_contain_text(f"{day + timedelta(weeks=1):%-d %b}")

    teacher.button("New season").click()
    submit(teacher, "#season-settings", "Save season", heading="Spring", last_day="2001-01-01")
    expect(page.locator("#season-settings .error")).to_contain_text("cannot be before")
    assert faults(teacher) == []
    with page.expect_event("load"):
        submit(teacher, "#season-settings", "Save season", last_day=f"{day:%F}", best="3")
    play_a_cup(teacher, address.rpartition("/")[2], players)
    expect(page.locator("#season-table tbody tr").first).to_contain_text("Sam")
    teacher.button("Change season").click()
    submit(teacher, "#season-settings", "Save season", best="5")
    expect(page.locator("#counting")).to_contain_text("best 5")
    assert faults(teacher) == []

    page.goto(address)
    expect(listed.locator("tbody tr")).to_contain_text("Sam")
    assert faults(teacher) == []
    teacher.button("Stop repeating").click()
    page.get_by_role("dialog").get_by_role("button", name="Stop").click()
    expect(teacher.button("Repeat every week")).to_be_visible()
    teacher.forgive("status of 422")
