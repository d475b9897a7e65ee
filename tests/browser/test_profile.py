from playwright.sync_api import expect

from tests.browser.people import PASSWORD, WIDE_NAME, faults, new_username
from tests.support.client import Client, started_race
from tests.support.waiting import eventually

NEVER_HELD_MS = 16 * 150


def test_a_profile_plots_its_record_and_tells_namesakes_apart(desktop, site):
    winner, loser = Client(site, WIDE_NAME), Client(site, WIDE_NAME)
    desktop.page.goto(f"/players/{winner.id}")
    assert faults(desktop) == []
    for racer in (winner, loser):
        racer.post("account", username=new_username(), password=PASSWORD)
    code = started_race(winner, loser)

    def is_late_enough():
        race = winner.get(f"races/{code}")
        return race["server_now"] > race["starts_at"] + NEVER_HELD_MS

    eventually(is_late_enough, "a time that a person could make")
    for racer in (winner, loser):
        with racer.socket() as socket:
            socket.finish(racer.get(f"races/{code}")["my_attempt"])
    eventually(lambda: winner.get(f"races/{code}")["state"] == "finished", "the race's end")

    winner.request("PATCH", "me/privacy", json={"open_profile": True})
    desktop.page.reload()
    for plot in ("Futoshiki 4×4: solve times", "rating after each race", "on each day"):
        expect(desktop.page.get_by_role("img", name=plot)).to_be_visible()
    for summary in desktop.page.locator("main summary").all():
        summary.click()
    expect(desktop.page.get_by_role("table", name="solve times")).to_contain_text("Best yet")
    rivals = desktop.page.get_by_role("table", name="Head to head")
    expect(rivals.get_by_role("link")).to_have_text(f"{WIDE_NAME} #{loser.id[:4]}")
    expect(rivals.get_by_role("cell")).to_have_text(["1", "0", "0"])
    assert faults(desktop) == []
