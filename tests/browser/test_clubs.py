"""A teacher and a class."""

import time
from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.browser.people import WIDE_NAME, confirm_and_load, faults, press_and_load, submit
from tests.support.client import Client


def test_a_teacher_sets_a_puzzle_and_sees_a_pupil_finish_it(visit, phone, site):
    teacher = visit(timezone_id="Pacific/Tongatapu", locale="en-GB")
    page = teacher.page
    page.goto("/clubs")
    with page.expect_event("load"):
        submit(teacher, "#new-club", "Create club", name="W" * 48, player="<i>Ms O</i>")
    route, link = page.url.removeprefix(f"{site.url}/"), page.locator("#link").inner_text()
    assert faults(teacher) == []
    for name in (WIDE_NAME, "ليلى", "数独の先生 🧩"):
        Client(site, name).post("clubs/join", invite=link.rpartition("/")[2])

    teacher.button("Set a puzzle").click()
    page.get_by_label("Game").select_option("sign-in")
    page.get_by_label("Game").select_option("futoshiki")
    page.get_by_label("4×4").check()
    closes = page.get_by_label("Closes")
    day = closes.input_value()[:10]
    submit(teacher, "#setting", "Set puzzle", closes="2001-01-01T09:00")
    expect(page.locator("#setting .error")).to_contain_text("in the future")
    assert faults(teacher) == []
    closes.fill(f"{day}T15:30")
    confirm_and_load(teacher, "Set puzzle")
    [task] = teacher.api("GET", route)["set_charts"]
    assert f"{datetime.fromtimestamp(task['closes_at'] / 1000, UTC):%F %R}" == f"{day} 02:30"
    expect(page.locator(".task time")).to_contain_text("15:30")

    phone.page.goto(link)
    assert faults(phone) == []
    with phone.page.expect_event("load"):
        submit(phone, "#join", "Join club", player="Sam")
    assert faults(phone) == []
    assert phone.api("GET", "attempts") == {"attempts": []}
    press_and_load(phone, phone.button("Start"))
    phone.wait_for_table()
    phone.send_moves(phone.winning_moves())
    # The finish is held or not, by how busy the machine is.
    expect(page.locator("#grid tr", has_text="Sam")).to_contain_text("Finished")
    assert faults(teacher) == []
    with page.expect_download() as download:
        page.get_by_role("link", name="Download results for a spreadsheet").click()
    assert "ليلى" in download.value.path().read_text("utf-8-sig")

    teacher.button("Manage Sam").click()
    teacher.confirm("Remove")
    expect(page.locator("main")).not_to_contain_text("Sam")
    teacher.button("Renew link").click()
    confirm_and_load(teacher, "Renew")
    assert phone.page.request.get(link).status == 404
    teacher.button("Show the QR code large").click()
    assert faults(teacher) == []
    teacher.confirm("Close")
    teacher.button("Withdraw").click()
    confirm_and_load(teacher, "Withdraw")
    expect(page.locator(".task")).to_have_count(0)
    page.goto("/clubs")
    assert faults(teacher) == []
    page.goto(f"/{route}")
    teacher.button("Rename club").click()
    page.get_by_label("Club name").fill("Year 8")
    confirm_and_load(teacher, "Rename")
    expect(page.locator("h1")).to_have_text("Year 8")
    teacher.button("Delete club").click()
    confirm_and_load(teacher, "Delete")
    expect(page.locator("main")).to_contain_text("None yet")
    teacher.forgive("status of 422")


def test_a_pupils_open_page_follows_the_club(phone, site):
    teacher, page = Client(site), phone.page
    club = teacher.post("clubs", name="Year 7")
    route = f"clubs/{club['id']}"
    page.goto(club["invite_url"])
    # With no polling, only the socket can bring the news.
    page.add_init_script("window.setInterval = () => 0")
    press_and_load(phone, phone.button("Join club"))
    expect(page.locator("main")).to_contain_text("Nothing is set yet")
    page.evaluate("window.sameLoad = true")

    closes_at = round(time.time() * 1000) + 3_600_000
    teacher.post(f"{route}/charts", game="futoshiki", size=4, closes_at=closes_at)
    teacher.request("PATCH", route, json={"name": "Year 8"})
    expect(phone.button("Start")).to_be_visible()
    expect(page.locator(".task time")).not_to_contain_text("UTC")
    expect(page.locator("h1")).to_have_text("Year 8")
    assert page.evaluate("window.sameLoad")
    assert faults(phone) == []

    teacher.post(f"{route}/leave")
    expect(phone.button("Set a puzzle")).to_be_visible()
    page.wait_for_load_state()
    phone.api("DELETE", route)
    expect(page.locator("h1")).to_have_text("You are not in this club")
    phone.forgive("status of 404")


def test_a_member_leaves_after_being_asked(desktop, site):
    owner = Client(site)
    club = owner.post("clubs", name="Friends")
    desktop.page.goto(club["invite_url"])
    press_and_load(desktop, desktop.button("Join club"))
    desktop.button("Leave club").click()
    confirm_and_load(desktop, "Leave")
    assert owner.get(f"clubs/{club['id']}")["members"] == [club["owner"]]
