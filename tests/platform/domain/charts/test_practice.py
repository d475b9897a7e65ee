import pytest

from samegrid.domain.charts import jobs, practice
from samegrid.domain.charts.actions import store_chart
from samegrid.domain.charts.atlases import atlas_chart
from samegrid.domain.charts.models import Chart
from samegrid_games.registry import GAME_NAMES

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def one_of_each(monkeypatch):
    monkeypatch.setattr(practice, "OF_EACH_KIND", 1)


def test_practice_puzzles_cover_every_game_and_leave_no_way_to_a_ranked_attempt(client):
    puzzles = client.get("/api/v1/practice-puzzles").json()["puzzles"]
    assert {each["puzzle"]["game"] for each in puzzles} == set(GAME_NAMES)
    assert {tuple(each) for each in puzzles} == {("puzzle", "goal", "difficulty")}
    assert not Chart.objects.exists()


def test_a_draw_that_is_stored_or_in_the_atlas_is_not_handed_out(monkeypatch):
    waiting = jobs.from_random_seed("futoshiki", 5, "solve")
    monkeypatch.setattr(jobs, "from_random_seed", lambda *_: waiting)
    assert practice.practice_puzzles()
    store_chart(waiting, pooled=True)
    assert practice.practice_puzzles() == []
    monkeypatch.setattr(jobs, "from_random_seed", lambda game, *_: atlas_chart(game, 1))
    assert practice.practice_puzzles() == []
