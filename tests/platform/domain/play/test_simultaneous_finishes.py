"""Many threads, each with its own connection, against the one first finish."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from samegrid.domain.accounts.actions.merging import merge
from samegrid.domain.play.judging import Submission
from samegrid.domain.play.models import Attempt, FirstFinish
from samegrid.domain.players.models import Player
from samegrid.domain.races.actions.moves import commit_batch
from tests.support.client import solving_moves

pytestmark = pytest.mark.django_db(transaction=True)


def at_once(jobs):
    barrier = Barrier(len(jobs))

    def run(job):
        barrier.wait()
        try:
            return job()
        finally:
            connection.close()

    connection.close()
    with ThreadPoolExecutor(len(jobs)) as threads:
        return list(threads.map(run, jobs))


def finisher(player, attempt_id, moves, clock):
    batch = [
        Submission("socket", player.id, attempt_id, seq, move, clock.ms + 60_000)
        for seq, move in enumerate(moves, start=1)
    ]
    return lambda: commit_batch(batch).replies[-1].result


def test_twenty_tabs_finishing_one_attempt_get_one_result(ada, clock):
    attempt = ada.open(seed=1)
    results = at_once([finisher(ada, attempt["id"], solving_moves(attempt), clock)] * 20)
    assert results == [ada.read(attempt)["result"]] * 20
    assert FirstFinish.objects.count() == 1


def test_twenty_ranked_attempts_on_one_chart_leave_one_first_finish(ada, clock):
    """No route opens more than one, so these are written directly: the table is the last guard."""
    attempt = ada.open(seed=1)
    same = {"player_id": ada.id, "chart_id": attempt["chart"]["id"], "goal": "solve"}
    times = {"started_at": clock.ms, "deadline": clock.ms + 600_000}
    ids = [Attempt.objects.create(**same, **times).id for _ in range(20)]
    results = at_once([finisher(ada, key, solving_moves(attempt), clock) for key in ids])
    assert all(result["ranked"] for result in results)
    assert FirstFinish.objects.count() == 1


def test_atlas_charts_finished_at_once_all_count(ada, clock):
    attempts = [ada.open(atlas=number) for number in range(1, 9)]
    at_once([finisher(ada, each["id"], solving_moves(each), clock) for each in attempts])
    me = ada.get("atlas/futoshiki/leaderboard")["me"]
    assert (me["finished"], me["time_ms"]) == (8, 8 * 60_000)


def test_a_merge_amid_both_players_finishes_leaves_one_first_finish(new_player, clock):
    for seed in range(5):
        account, guest = new_player(), new_player()
        hers = account.open(seed=seed)
        clock.advance(1)
        his = guest.open(seed=seed)
        rows = Player.objects.get(id=guest.id), Player.objects.get(id=account.id)
        at_once(
            [
                lambda rows=rows: merge(*rows),
                finisher(guest, his["id"], solving_moves(his), clock),
                finisher(account, hers["id"], solving_moves(hers), clock),
            ]
        )
        standing = FirstFinish.objects.standing().get(chart_id=hers["chart"]["id"])
        assert (standing.player_id, standing.attempt_id) == (account.id, hers["id"])
