"""A grade that is asked for is the grade that is given, and it goes wherever the seed goes."""

from dataclasses import replace
from html import unescape
from urllib.parse import urlsplit

import pytest
from django.db import IntegrityError
from django.test import Client

from samegrid import puzzles
from samegrid.domain.charts.models import Chart
from samegrid.printing.options import BookletOptions
from samegrid.services.cards.queries import challenge_card, race_card
from samegrid_solvers.budget import Refused
from samegrid_solvers.chart import Recipe
from samegrid_solvers.futoshiki import engine as futoshiki
from samegrid_solvers.grades import Grade
from tests.support.engines import swap_engine

pytestmark = pytest.mark.django_db

EASY = {"game": "futoshiki", "size": 4, "difficulty": "easy"}


def page(address):
    return unescape(Client().get(address).content.decode())


def made_by_the_command(chart):
    recipe = {key: chart[key] for key in ("size", "seed", "generator")}
    made = puzzles.generate(chart["game"], difficulty=chart["asked_difficulty"], **recipe)
    return {key: made[key] for key in chart["puzzle"]}, made["difficulty"]


@pytest.fixture
def club(ada):
    return f"clubs/{ada.post('clubs', name='Class 4')['id']}"


@pytest.fixture
def few_grades(monkeypatch):
    """Futoshiki 4×4 reaches only easy and hard."""
    grading = futoshiki.ENGINE.grading
    grading = replace(grading, offered={**grading.offered, 4: (Grade.EASY, Grade.HARD)})
    swap_engine(monkeypatch, replace(futoshiki.ENGINE, grading=grading))


@pytest.mark.parametrize("game", puzzles.GAMES)
def test_a_new_chart_has_the_grade_asked_for_and_its_recipe_makes_it_again(ada, game):
    chart = ada.open(game=game, difficulty=" Medium")["chart"]
    assert chart["asked_difficulty"] == "medium"
    assert made_by_the_command(chart) == (chart["puzzle"], "medium")


def test_one_seed_gives_a_chart_for_each_grade_and_another_for_none(ada, ben):
    charts = [ada.open(seed=7, difficulty=asked)["chart"] for asked in (None, "easy", "medium")]
    assert len({chart["id"] for chart in charts}) == 3
    for chart in charts:
        assert made_by_the_command(chart) == (chart["puzzle"], chart["difficulty"])
        assert ben.open(seed=7, difficulty=chart["asked_difficulty"])["chart"] == chart
    for listed in (ada.get("attempts")["attempts"], ada.get("account/data")["attempts"]):
        assert {row["asked_difficulty"] for row in listed} == {None, "easy", "medium"}


def test_the_database_refuses_a_chart_of_another_grade_than_was_asked(ada):
    ada.open(**EASY)
    with pytest.raises(IntegrityError):
        Chart.objects.update(difficulty="hard")


def test_a_grade_out_of_reach_is_refused_everywhere_naming_those_in_reach(
    ada, club, clock, few_grades
):
    asked = {**EASY, "difficulty": "expert", "closes_at": clock.ms + 1000}
    words = "Futoshiki of size 4 can be easy or hard, not expert."
    for route in ("attempts", "races", "booklets", f"{club}/charts"):
        response = ada.send("POST", route, asked)
        assert (response.status_code, response.json()["error"]["message"]) == (422, words)
    assert words in page("/play/futoshiki?size=4&difficulty=expert")
    assert words in page("/challenge?game=futoshiki&size=4&seed=1&score=1&difficulty=expert")
    assert ada.get("games")["games"][0]["difficulties"]["4"] == ["easy", "hard"]
    german = Client().get("/play/futoshiki?size=4&difficulty=expert", HTTP_ACCEPT_LANGUAGE="de")
    assert "als „Leicht“ oder „Schwer“, nicht als „Profi“" in german.text
    assert not Chart.objects.exists()


@pytest.mark.parametrize("source", [{"atlas": 1}, {"daily": True}], ids=str)
def test_a_chart_that_is_already_fixed_takes_no_difficulty(ada, source):
    assert ada.refusal("attempts", **EASY, **source) == (422, "bad_input")


def test_a_grade_that_no_seed_gives_is_an_answer_and_not_a_crash(ada, monkeypatch):
    def refusing(*_):
        raise Refused("it was unlucky")

    monkeypatch.setitem(futoshiki.ENGINE.grading.generators, 1, refusing)
    assert ada.refusal("attempts", **EASY) == (503, "unavailable")


def test_a_race_and_its_rematch_are_run_at_the_grade_that_was_set(ada, lobby, run):
    assert ada.get(lobby)["difficulty"] is None
    ada.patch(lobby, difficulty="easy")
    assert ada.patch(lobby, size=5, mode="score")["difficulty"] == "easy"
    assert race_card(lobby.removeprefix("races/")).heading.grade == "Easy"
    race = ada.get(run(lobby))
    assert race["rated"]
    assert race["my_attempt"]["chart"]["asked_difficulty"] == "easy"
    ada.finish(race["my_attempt"], after_s=601)
    assert ada.post(f"{lobby}/rematch")["difficulty"] == "easy"


def test_a_hosts_seed_follows_a_change_of_grade(ada, ben, lobby, run):
    ada.patch(lobby, size=5, seed=7, difficulty="easy")
    assert ada.patch(lobby, difficulty="medium")["seed"] == 7
    chart = ada.get(run(lobby))["my_attempt"]["chart"]
    assert made_by_the_command({**chart, "seed": 7}) == (chart["puzzle"], "medium")


def test_a_races_grade_is_never_changed_unasked(ada, lobby, few_grades):
    ada.patch(lobby, size=5, difficulty="medium")
    assert ada.refusal(lobby, "PATCH", size=4) == (422, "bad_input")
    assert ada.patch(lobby, size=4, difficulty=None)["difficulty"] is None


def test_a_supplied_puzzle_and_a_grade_replace_each_other(ada, lobby):
    puzzle = puzzles.generate("futoshiki", size=4, seed=1)
    assert ada.refusal(lobby, "PATCH", puzzle=puzzle, difficulty="easy") == (422, "bad_input")
    ada.patch(lobby, difficulty="easy")
    assert ada.patch(lobby, puzzle=puzzle)["difficulty"] is None
    assert ada.patch(lobby, difficulty=None)["custom"]
    assert not ada.patch(lobby, difficulty="easy")["custom"]


def test_links_that_carry_a_seed_carry_its_grade(ada):
    ada.finish(attempt := ada.open(**EASY, seed=7))
    challenge = ada.post("challenges", attempt=attempt["id"])
    assert challenge["difficulty"] == "easy"
    assert challenge_card(challenge["code"]).heading.grade == "Easy"
    assert ada.get(f"attempts/{attempt['id']}/sheet")["caption"].endswith("Puzzle number 7 (Easy)")
    printed = BookletOptions().play_url(Recipe("futoshiki", 4, 7, 1, "easy"))
    for link in map(urlsplit, (challenge["portable_url"], printed)):
        assert '"size": 4, "difficulty": "easy", "seed": 7' in page(f"{link.path}?{link.query}")


def test_dailies_and_quick_matches_never_need_a_guess(ada, ben, few_grades):
    assert {daily["difficulty"] for daily in ada.get("dailies")["dailies"]} == {"hard"}  # A Friday.
    assert ada.open(daily=True)["chart"]["asked_difficulty"] == "hard"
    for size, grade in ((5, "medium"), (4, "easy")):
        ada.post("quick-match", game="futoshiki", size=size)
        code = ben.post("quick-match", game="futoshiki", size=size)["race"]
        assert ada.post("quick-match", game="futoshiki", size=size)["race"] == code
        assert ada.get(f"races/{code}")["difficulty"] == grade
        ada.delete("quick-match")


def test_a_club_sets_a_grade_and_its_puzzle_leads_members_back(ada, ben, club, clock):
    (task,) = ada.post(f"{club}/charts", **EASY, seed=7, closes_at=clock.ms + 1000)["set_charts"]
    assert task["difficulty"] == "easy"
    assert f"clubs/{ada.post('attempts', set_chart=task['id'])['club']}" == club
    outsiders = ben.open(**EASY, seed=7)
    assert (outsiders["chart"]["id"], outsiders["club"]) == (task["chart"], None)
    assert b"futoshiki,4,easy," in ada.send("GET", f"{club}/results.csv").content
