from itertools import product
from random import Random

import pytest

from samegrid.base import clock as server_clock
from samegrid.base.errors import Unavailable
from samegrid.domain.charts.models import Chart
from samegrid.domain.leaderboards.models import AtlasTotal
from samegrid.domain.play import jobs
from samegrid.domain.play.actions.records import hold, release
from samegrid.domain.play.actions.verdicts import PATIENCE_S, check_ahead, evidence_of, give_verdict
from samegrid.domain.play.judging import Submission
from samegrid.domain.play.models import Attempt, PersonalBest
from samegrid.domain.play.tasks import give_pending_verdicts
from samegrid.domain.races.actions.moves import commit_batch
from samegrid.domain.ratings.models import Rating, RatingChange
from samegrid.infra.workers import compute
from tests.solvers.human.charts import shelf
from tests.support.client import solving_moves
from tests.support.people.copiers import MANNERS, ORDERS, copied, plainly
from tests.support.people.logic import GRIDS
from tests.support.trial import Trial

HARD = {"size": 6, "difficulty": "hard", "seed": 1}

pytestmark = pytest.mark.usefixtures("fair_play_on")


def places(player, attempt):
    return player.get(f"charts/{attempt['chart']['id']}/leaderboard")["total"]


def standing(player, attempt):
    result = player.read(attempt)["result"]
    return result["pending"], result["held"]


def store(player, attempt, moves, after=0):
    batch = [
        Submission("socket", player.id, attempt["id"], seq, move, server_clock.now())
        for seq, move in enumerate(moves, start=after + 1)
    ]
    return commit_batch(batch)


def copy(player, attempt):
    """Stores the finish, and stops there, as a crash would."""
    return store(player, attempt, solving_moves(attempt)).replies[-1].result


@pytest.mark.parametrize("game", ["futoshiki", "sign-in"])
@pytest.mark.parametrize(("short_ms", "held"), [(1, True), (0, False)])
def test_a_check_made_a_move_ahead_gives_the_verdict_of_one_made_afterwards(
    ada, ben, clock, game, short_ms, held
):
    copy(ben, bens := ben.open(game=game, **HARD))
    needed_ms = evidence_of(Attempt.objects.get(id=bens["id"]), compute.judging).needed_ms
    attempt = ada.open(game=game, **HARD)
    *moves, before_last, last = solving_moves(attempt)
    assert store(ada, attempt, moves).about_to_finish == []
    assert store(ada, attempt, [before_last], len(moves)).about_to_finish == [attempt["id"]]
    check_ahead(attempt["id"])
    clock.advance((needed_ms - short_ms) / 1000)
    result = store(ada, attempt, [last], len(moves) + 1).replies[0].result
    assert (result["time_ms"], result["pending"]) == (needed_ms - short_ms, False)
    assert (result["held"], places(ada, attempt)) == (held, int(not held))


def test_a_check_made_ahead_lapses_if_another_move_comes_first(ada, clock):
    attempt = ada.open(**HARD)
    *moves, last = solving_moves(attempt)
    store(ada, attempt, moves)
    check_ahead(attempt["id"])
    clock.advance(15)
    ending = [{"op": "undo"}, {"op": "redo"}, last]
    assert store(ada, attempt, ending, len(moves)).replies[-1].result["pending"]


@pytest.mark.parametrize(("fair_play", "seconds"), [(True, 60), (False, 15)])
def test_ample_time_or_fair_play_off_needs_no_check(ada, clock, settings, fair_play, seconds):
    settings.FAIR_PLAY = fair_play
    attempt = ada.open(**HARD)
    clock.advance(seconds)
    copy(ada, attempt)
    assert (standing(ada, attempt), places(ada, attempt)) == ((False, False), 1)


@pytest.mark.parametrize(("seconds", "held"), [(15, True), (60, False)])
def test_a_result_counts_for_nothing_until_its_verdict(ada, ben, clock, monkeypatch, seconds, held):
    attempt = ada.open(**HARD)
    Chart.objects.update(times=None)  # So that even a slow finish is checked.
    clock.advance(seconds)
    assert copy(ada, attempt)["pending"]

    def dead(*_):
        raise Unavailable("The solver stopped unexpectedly.")

    with monkeypatch.context() as patch:
        patch.setattr(compute.judging, "run", dead)
        assert give_verdict(attempt["id"])["pending"]
    assert (standing(ada, attempt), places(ada, attempt)) == ((True, False), 0)
    assert ada.refusal("challenges", attempt=attempt["id"]) == (409, "pending")
    assert ben.refusal("attempts", ghost=attempt["id"])[0] == 404
    assert not ada.get(f"players/{ada.id}")["first_finishes"][0]["held"]
    give_pending_verdicts()
    assert standing(ada, attempt) == (True, False)  # Its own server may be at work on it.
    clock.advance(PATIENCE_S)
    give_pending_verdicts()
    assert (standing(ada, attempt), places(ada, attempt)) == ((False, held), int(not held))


def test_a_slow_check_does_not_overrule_an_operator(ada, clock, monkeypatch):
    attempt, weigh = ada.open(**HARD), jobs.weigh
    clock.advance(15)
    copy(ada, attempt)

    def overtaken(*arguments):
        release(Attempt.objects.get())
        return weigh(*arguments)

    monkeypatch.setattr(jobs, "weigh", overtaken)
    assert not give_verdict(attempt["id"])["held"]


def test_a_race_is_rated_once_after_its_last_verdict(ada, ben, cy, run, clock):
    for player, name in ((ada, "ada"), (ben, "ben"), (cy, "cyril")):
        player.post("account", username=name, password="a long and unusual phrase")
    made = ada.post("races", game="futoshiki", size=6, difficulty="hard", rated=True)
    path = f"races/{made['code']}"
    ben.post(f"{path}/join")
    cy.post(f"{path}/join")
    run(path)
    attempts = [player.get(path)["my_attempt"] for player in (ada, ben, cy)]
    for player, attempt, seconds in zip((ada, ben, cy), attempts, (6, 60, 60), strict=True):
        clock.advance(seconds)
        Chart.objects.update(times=None)
        assert copy(player, attempt)["pending"]
    assert ada.get(path)["state"] == "finished"
    for attempt in attempts:
        assert not RatingChange.objects.exists()
        give_verdict(attempt["id"])
    rated = list(Rating.objects.order_by("-rating").values_list("player", "races", "rating"))
    assert [row[:2] for row in rated] == [(ben.id, 1), (cy.id, 1)]
    assert [racer["result"]["held"] for racer in ada.get(path)["players"]] == [True, False, False]

    hold(Attempt.objects.get(player=ben.id))
    release(Attempt.objects.get(player=ada.id))
    assert (
        list(Rating.objects.order_by("-rating").values_list("player", "races", "rating")) == rated
    )


def test_holding_takes_a_result_off_leaderboards_totals_and_links(ada):
    attempt = ada.open(game="chain", atlas=1)
    ada.finish(attempt)
    link = f"challenges/{ada.post('challenges', attempt=attempt['id'])['code']}"

    def counted():
        return [
            places(ada, attempt),
            PersonalBest.objects.count(),
            AtlasTotal.objects.count(),
            int(ada.get(link)["time_ms"] is not None),
        ]

    assert counted() == [1] * 4
    hold(Attempt.objects.get())
    assert counted() == [0] * 4
    release(Attempt.objects.get())
    assert counted() == [1] * 4


@pytest.mark.parametrize("game", GRIDS)
def test_weighing_ahead_agrees_however_the_last_move_is_made(game):
    rng, chart = Random(1), shelf(game, 5, "hard")[0]
    facts = chart.puzzle, chart.solutions, chart.difficulty, "solve"
    for order, manner in product(ORDERS, MANNERS):
        log = copied(Trial(chart).grid, order, manner, 600, rng)
        if ahead := jobs.weigh_ahead(*facts, log[:-1]):
            assert ahead.needed_ms == jobs.weigh(*facts, log).needed_ms
        assert ahead or manner is not plainly
    assert jobs.weigh_ahead(*facts, log[:1]) is None
