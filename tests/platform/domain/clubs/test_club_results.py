"""A club's page, export and leaderboard tell one story of a set chart."""

import csv
import io

import pytest

from samegrid.domain.play.actions.records import supersede
from tests.support.embedded import embedded, rows_of

pytestmark = pytest.mark.django_db

WORDS = {
    "finished": "Finished",
    "late": "Finished late",
    "practice": "Finished as practice",
    "held": "Finished, waiting for a check",
    "in_progress": "Started",
    "not_started": "Not started",
}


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

    def panel(self):
        return embedded(self.teacher.http.get(f"/{self.path}").text)

    def tasks(self):
        return self.panel()["tasks"]

    def export(self):
        text = self.teacher.send("GET", f"{self.path}/results.csv").content.decode("utf-8-sig")
        return {row["name"]: row["status"] for row in csv.DictReader(io.StringIO(text))}

    def linked_leaderboards(self):
        pages = (self.teacher.http.get(task["leaderboard_url"]).text for task in self.tasks())
        return [rows_of(embedded(page)["table"]) for page in pages]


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
    [shown] = year.tasks()
    cells = {row["player"]["name"]: row["cells"][0] for row in year.panel()["grid"]["rows"]}
    assert {name: cell["status_in_words"] for name, cell in cells.items()} == {
        name: WORDS[status] for name, status in expected.items()
    }
    assert (shown["finished"], shown["own"]["time"]) == (2, "0:10.0")
    assert [cells[name]["time"] for name in ("Bell", "Prompt")] == ["0:50.040", "0:50.000"]
    assert [row[:3] for row in year.linked_leaderboards()[0]] == [
        (1, "Prompt", "0:50.000"),
        (2, "Bell", "0:50.040"),
        ("owner", "Teacher", "0:10.000"),
        ("late", "Late", "0:30.000"),
    ]
    leaderboard = pupils["Late"].get(f"charts/{task['chart']}/leaderboard?club={year.id}")
    assert [row["player"]["name"] for row in leaderboard["entries"]] == ["Prompt", "Bell"]
    assert [row["reason"] for row in leaderboard["unplaced"]] == ["owner", "late"]
    assert (leaderboard["total"], leaderboard["me"]) == (2, None)

    pupils["Left"].post("clubs/join", invite=year.invite)
    assert year.export()["Left"] == "finished"
    assert [(task["finished"], task["owing"]) for task in year.tasks()] == [(3, 8)]
    assert year.linked_leaderboards()[0][0][:2] == (1, "Left")


def test_a_chart_set_twice_has_a_leaderboard_for_each_closing_time(year, clock):
    first = year.set(clock.ms + 10_000)
    pupil = year.pupil("Sam")
    pupil.finish(pupil.post("attempts", set_chart=first["id"]), 60)
    year.set(clock.ms + 10_000)
    assert [leaderboard[0][0] for leaderboard in year.linked_leaderboards()] == [1, "late"]
    route = f"charts/{first['chart']}/leaderboard?club={year.id}"
    totals = [pupil.get(route + more)["total"] for more in ("", f"&set_chart={first['id']}")]
    assert totals == [1, 0]


def test_the_owner_has_a_place_on_a_chart_that_the_club_has_not_set(year):
    year.teacher.finish(attempt := year.teacher.open(seed=2))
    leaderboard = year.teacher.get(f"charts/{attempt['chart']['id']}/leaderboard?club={year.id}")
    assert leaderboard["me"]["rank"] == 1


def test_only_a_members_own_attempt_outside_a_race_names_the_club(year, clock, ada, run):
    task, pupil = year.set(clock.ms + 1000), year.pupil("Sam")
    assert pupil.post("attempts", set_chart=task["id"])["club"] == year.id
    outsiders = ada.open(size=4, seed=1)
    assert (outsiders["chart"]["id"], outsiders["club"]) == (task["chart"], None)
    race = f"races/{ada.post('races', game='futoshiki', size=4, seed=1)['code']}"
    pupil.post(f"{race}/join")
    assert pupil.read(pupil.get(run(race))["my_attempt"])["club"] is None
