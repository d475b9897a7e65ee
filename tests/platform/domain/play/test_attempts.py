"""Opening attempts, and what makes them ranked or practice."""

import pytest

from samegrid.domain.charts.actions import store_chart
from samegrid.domain.play.judging import Submission
from samegrid.domain.play.models import FirstFinish
from samegrid.domain.races.actions.moves import commit_batch
from samegrid_games.digits.puzzle import twins
from samegrid_games.futoshiki.rules import GAME
from samegrid_games.registry import GAME_NAMES
from samegrid_solvers.chart import Recipe, prove_chart
from samegrid_solvers.registry import engine_named
from tests.support.client import solving_moves
from tests.support.solving import solution_of

pytestmark = pytest.mark.django_db

UNDO = {"op": "undo"}


def twin_of(attempt):
    return list(twins(GAME.read_puzzle(attempt["chart"]["puzzle"])))[11]


def seed_of_twin(attempt):
    """Generated twins are too rare to find by search, so one is filed under a seed."""
    recipe = Recipe("futoshiki", attempt["chart"]["size"], 424242, 1)
    return store_chart(prove_chart(engine_named("futoshiki"), twin_of(attempt), recipe)).seed


@pytest.mark.parametrize("game", GAME_NAMES)
def test_each_game_is_played_to_a_first_finish(ada, game):
    attempt = ada.open(game=game, size=engine_named(game).shelf_sizes[0])
    assert len({proof["solver"] for proof in attempt["chart"]["proofs"]}) == 2
    result = ada.finish(attempt, after_s=42)
    assert (result["ranked"], result["time_ms"], result["held"]) == (True, 42_000, False)
    assert FirstFinish.objects.get(player_id=ada.id).score == result["score"]


def test_a_seed_gives_everyone_the_same_chart(ada, ben):
    assert ada.open(seed=2**53 - 1)["chart"] == ben.open(seed=2**53 - 1, generator=1)["chart"]


def test_asking_again_resumes_ranked_and_the_clock_has_run_on(ada, clock):
    attempt = ada.open(seed=0)
    ada.play(attempt, solving_moves(attempt)[:2])
    clock.advance(90)
    again = ada.open(seed=0)
    assert (again["id"], again["seq"], again["ranked"]) == (attempt["id"], 2, True)
    assert again["elapsed_ms"] == 90_000
    assert [listed["id"] for listed in ada.get("attempts")["attempts"]] == [attempt["id"]]


def test_restart_keeps_the_attempt_ranked_and_its_submissions_counted(ada):
    attempt = ada.open(seed=1)
    ada.play(attempt, [*solving_moves(attempt)[:3], UNDO, {"op": "restart"}])
    result = ada.finish(attempt)
    assert (result["ranked"], result["score"], result["undone"]) == (True, 978, 1)


def test_a_replay_is_practice_and_leaves_the_first_finish_alone(ada):
    first = ada.open(seed=1)
    ada.finish(first, after_s=100)
    replay = ada.post("attempts", chart=first["chart"]["id"])
    assert ada.finish(replay, after_s=10)["practice_reason"] == "seen"
    assert FirstFinish.objects.get().time_ms == 100_000


def test_a_chart_cannot_be_opened_by_id_without_having_had_it(ada, ben):
    assert ben.refusal("attempts", chart=ada.open()["chart"]["id"]) == (404, "not_found")


def test_a_twin_of_a_seen_chart_is_practice_for_that_player_only(ada, ben):
    seed = seed_of_twin(ada.open(seed=1))
    assert ada.open(seed=seed)["practice_reason"] == "seen"
    assert ben.open(seed=seed)["ranked"]


def test_revealing_assists_the_attempt_and_gives_no_first_finish(ada):
    attempt = ada.open()
    revealed = ada.post(f"attempts/{attempt['id']}/reveal")["solution"]
    assert revealed == solution_of(attempt["chart"]["puzzle"])
    assert ada.finish(attempt)["practice_reason"] == "assisted"
    assert not FirstFinish.objects.exists()


def test_revealing_a_twin_assists_the_ranked_attempt(ada):
    ranked = ada.open(seed=1)
    ada.post(f"attempts/{ada.open(seed=seed_of_twin(ranked))['id']}/reveal")
    assert ada.read(ranked)["practice_reason"] == "assisted"


def test_revealing_after_the_finish_changes_nothing(ada):
    attempt = ada.open()
    result = ada.finish(attempt)
    ada.post(f"attempts/{attempt['id']}/reveal")
    assert ada.read(attempt)["result"] == result


@pytest.mark.parametrize("route", ["solve", "attempts", "races"])
def test_putting_a_twin_to_the_sites_solver_assists(ada, route):
    attempt = ada.open()
    ada.post(route, puzzle=GAME.write_puzzle(twin_of(attempt)))
    assert ada.read(attempt)["practice_reason"] == "assisted"


def test_fill_corrects_the_selected_cell_or_else_the_first_that_needs_it(ada):
    attempt = ada.open()
    first, second, *_, last = solving_moves(attempt)
    ada.play(attempt, [first, last | {"digit": last["digit"] % 5 + 1}])
    path = f"attempts/{attempt['id']}/fill"
    assert ada.post(path, row=last["row"], col=last["col"])["move"] == last
    assert ada.post(path, row=first["row"], col=first["col"])["move"] == second
    assert ada.send("POST", path).json()["move"] == second
    assert (ada.read(attempt)["practice_reason"], ada.read(attempt)["seq"]) == ("assisted", 2)


def test_a_game_without_fill_refuses_it_and_stays_ranked(ada):
    attempt = ada.open(game="compass", size=4)
    assert ada.refusal(f"attempts/{attempt['id']}/fill")[0] == 422
    assert ada.read(attempt)["ranked"]


def test_a_browsers_save_is_restored_as_practice(ada):
    assert ada.open(seed=5, restored=True)["practice_reason"] == "restored"


@pytest.mark.parametrize(("seconds", "held"), [(2.999, True), (3, False)])
def test_a_finish_under_150_ms_a_cell_is_kept_but_held(ada, settings, seconds, held):
    settings.FAIR_PLAY = False
    attempt = ada.open(size=5)
    result = ada.finish(attempt, after_s=seconds)
    assert (result["ranked"], result["held"]) == (True, held)
    assert FirstFinish.objects.get().held is held
    assert ada.get(f"charts/{attempt['chart']['id']}/leaderboard")["total"] == int(not held)


def test_only_its_owner_can_reach_an_attempt(ada, ben):
    path = f"attempts/{ada.open()['id']}"
    assert ben.refusal(path, "GET") == (404, "not_found")
    assert ben.refusal(f"{path}/reveal") == ben.refusal(f"{path}/fill") == (404, "not_found")


def test_a_finished_chain_can_be_carried_on_and_closed(ada):
    first = ada.open(game="chain", size=16, goal="circuit")
    ada.finish(first)
    more = ada.post("attempts", **{"continue": first["id"]})
    assert (more["board"], more["result"]) == (ada.read(first)["board"], None)
    assert ada.play(more, [{"op": "redo"}]).result is None
    assert ada.play(more, [{"op": "close"}] * 2).result["practice_reason"] == "seen"


def test_the_atlas_shows_what_is_new_begun_and_finished(ada):
    ada.finish(first := ada.open(atlas=1), after_s=33)
    assert ada.open(atlas=96)["chart"]["atlas"] == 96
    charts = ada.get("atlas/futoshiki")["charts"]
    assert charts[0] == {
        "number": 1,
        "size": 4,
        "difficulty": first["chart"]["difficulty"],
        "state": "finished",
        "time_ms": 33_000,
    }
    assert [chart["state"] for chart in charts[1:]] == ["new"] * 94 + ["in_progress"]


@pytest.mark.parametrize("cell", [{"row": 5, "col": 0}, {"row": 0, "col": -1}, {"row": 0}], ids=str)
def test_fill_refuses_a_cell_that_is_not_on_the_board_and_stays_ranked(ada, cell):
    attempt = ada.open()
    assert ada.refusal(f"attempts/{attempt['id']}/fill", **cell)[0] == 422
    assert ada.read(attempt)["ranked"]


def test_only_a_request_for_a_new_chart_can_run_out(ada, monkeypatch):
    first = ada.open(seed=1)
    ada.finish(first)
    again = ada.open(seed=1)
    assert (again["practice_reason"], again["ran_out"], first["ran_out"]) == ("seen", False, False)
    met = FirstFinish.objects.get().chart
    monkeypatch.setattr("samegrid.domain.charts.actions.fresh_chart", lambda *_: met)
    assert ada.open()["ran_out"]


def test_a_move_that_follows_a_refused_one_is_not_stored_in_the_same_commit(ada, clock):
    attempt = ada.open(seed=1)
    theirs, later = solving_moves(attempt)[:2]
    sent = [
        ("a", 1, {**theirs, "digit": 99}, False),
        ("b", 1, theirs, False),
        ("a", 2, later, True),
    ]
    batch = [Submission(s, ada.id, attempt["id"], n, move, clock.ms, f) for s, n, move, f in sent]
    refusals = [reply.rejection and reply.rejection.code for reply in commit_batch(batch).replies]
    assert refusals == ["illegal", None, "gap"]
