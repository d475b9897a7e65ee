"""A club's page, export and leaderboard tell one story of a set chart."""

import csv
import html
import io
import re

import pytest

from samegrid.domain.play.actions.records import supersede

pytestmark = pytest.mark.django_db

WORDS = {
    "finished": "Finished",
    "late": "Finished late",
    "practice": "Finished as practice",
    "held": "Finished, time held",
    "in_progress": "Started",
    "not_started": "Not started",
}


def rows_of(page):
    """The text of each cell, for each table row that names a player."""
    rows = [row for row in re.findall(r"<tr.*?</tr>", page, re.S) if "<bdi>" in row]
    cells = (re.findall(r"<t[dh][ >].*?</t[dh]>", row, re.S) for row in rows)
    return [[re.sub(r"<.*?>|#\w+( · you)?", "", cell).strip() for cell in row] for row in cells]


class Class:
    def __init__(self, teacher, new_player):
        self.teacher, self._new_player = teacher, new_player
        made = teacher.post("clubs", name="Year 7")
        self.id, self.path = made["id"], f"clubs/{made['id']}"
        self.invite = made["invite_url"].rsplit("/")[-1]

    def pupil(self, name):
        pupil = self._new_player(name)
        pupil.post("clubs/join", invite=self.invite)
        return pupil

    def set(self, closes_at):
        club = self.teacher.post(
            f"{self.path}/charts", game="futoshiki", size=4, seed=1, closes_at=closes_at
        )
        return next(task for task in club["set_charts"] if task["closes_at"] == closes_at)

    def page(self):
        return self.teacher.http.get(f"/{self.path}").text

    def export(self):
        text = self.teacher.send("GET", f"{self.path}/results.csv").content.decode("utf-8-sig")
        return {row["name"]: row["status"] for row in csv.DictReader(io.StringIO(text))}

    def linked_boards(self):
        links = re.findall(r'href="(/leaderboards\?chart=[^"]+)"', self.page())
        return [rows_of(self.teacher.http.get(html.unescape(link)).text) for link in links]


@pytest.fixture
def year(new_player):
    return Class(new_player("Teacher", by_cookie=True), new_player)


def test_the_page_the_export_and_the_leaderboard_agree(year, clock):
    task = year.set(clock.ms + 1_000_000)
    names = ["Prompt", "Merged", "Hasty", "Left", "Removed", "Deleted", "Stuck", "Idle", "Late"]
    pupils = {name: year.pupil(name) for name in [*names, "Bell"]}

    def finish(who, after_s):
        who.finish(attempt := who.post("attempts", set_chart=task["id"]), after_s)
        return attempt

    assert year.export()["Teacher"] == "owner"
    finish(year.teacher, 10)
    finish(pupils["Prompt"], 50)
    supersede([finish(pupils["Merged"], 20)["id"]])
    finish(pupils["Hasty"], 0.1)
    for name in ("Left", "Removed", "Deleted"):
        finish(pupils[name], 15)
    pupils["Left"].post(f"{year.path}/leave")
    year.teacher.delete(f"{year.path}/members/{pupils['Removed'].id}")
    pupils["Deleted"].post("account/delete")
    pupils["Stuck"].post("attempts", set_chart=task["id"])
    clock.ms = task["closes_at"] - 50_040
    finish(pupils["Bell"], 50.04)
    finish(pupils["Late"], 30)

    expected = {
        "Prompt": "finished",
        "Bell": "finished",
        "Late": "late",
        "Merged": "practice",
        "Hasty": "held",
        "Stuck": "in_progress",
        "Idle": "not_started",
    }
    assert year.export() == {"Teacher": "owner", **expected}
    page = year.page()
    assert {row[0]: row[1] for row in rows_of(page)} == {
        name: WORDS[status] for name, status in expected.items()
    }
    assert "<strong>2 of 7</strong>" in page
    assert re.search(r"Your own try: finished .*0:10\.000.* not counted", page)
    assert [row[2] for row in rows_of(page)[:2]] == ["0:50.040", "0:50.000"]
    assert [row[:3] for row in year.linked_boards()[0]] == [
        ["1", "Prompt", "0:50.000"],
        ["2", "Bell", "0:50.040"],
        ["Owner", "Teacher", "0:10.000"],
        ["Late", "Late", "0:30.000"],
    ]
    board = pupils["Late"].get(f"charts/{task['chart']}/leaderboard?club={year.id}")
    assert [row["player"]["name"] for row in board["entries"]] == ["Prompt", "Bell"]
    assert [row["reason"] for row in board["unplaced"]] == ["owner", "late"]
    assert (board["total"], board["me"]) == (2, None)

    pupils["Left"].post("clubs/join", invite=year.invite)
    assert year.export()["Left"] == "finished"
    assert "<strong>3 of 8</strong>" in year.page()
    assert year.linked_boards()[0][0][:2] == ["1", "Left"]


def test_a_chart_set_twice_has_a_board_for_each_closing_time(year, clock):
    first = year.set(clock.ms + 10_000)
    pupil = year.pupil("Sam")
    pupil.finish(pupil.post("attempts", set_chart=first["id"]), 60)
    year.set(clock.ms + 10_000)
    assert [board[0][0] for board in year.linked_boards()] == ["1", "Late"]
    route = f"charts/{first['chart']}/leaderboard?club={year.id}"
    totals = [pupil.get(route + more)["total"] for more in ("", f"&set_chart={first['id']}")]
    assert totals == [1, 0]


def test_the_owner_has_a_place_on_a_chart_that_the_club_has_not_set(year):
    year.teacher.finish(attempt := year.teacher.open(seed=2))
    board = year.teacher.get(f"charts/{attempt['chart']['id']}/leaderboard?club={year.id}")
    assert board["me"]["rank"] == 1
