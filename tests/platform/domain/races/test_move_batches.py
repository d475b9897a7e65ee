"""The group commit."""

import pytest
from django.db import OperationalError

from samegrid.domain.play import histories
from samegrid.domain.play.judging import Submission
from samegrid.domain.play.models import FirstFinish, Move
from samegrid.domain.races.actions.moves import commit_batch
from samegrid_games.compass.rules import GAME as COMPASS
from tests.support.client import solving_moves

pytestmark = pytest.mark.django_db(transaction=True)


def submission(player, attempt, seq, clock):
    move = solving_moves(attempt)[seq - 1]
    return Submission(player.id, player.id, attempt["id"], seq, move, clock.ms)


def test_a_batch_takes_the_same_few_queries_however_many_move(
    new_player, clock, django_assert_num_queries
):
    players = [new_player() for _ in range(20)]
    attempts = [player.open(seed=1) for player in players]
    for seq, movers in ((1, 20), (2, 2)):
        batch = [submission(players[n], attempts[n], seq, clock) for n in range(movers)]
        with django_assert_num_queries(6):
            assert len(commit_batch(batch).events) == movers


def test_the_finishing_move_is_stored_with_its_first_finish_or_not_at_all(ada, monkeypatch):
    def full_disk(*args, **kwargs):
        raise OperationalError("database or disk is full")

    attempt = ada.open()
    with monkeypatch.context() as patch:
        patch.setattr(FirstFinish.objects, "bulk_create", full_disk)
        with pytest.raises(OperationalError):
            ada.finish(attempt)
    after = ada.read(attempt)
    assert (after["seq"], after["board"], after["result"]) == (0, attempt["board"], None)
    assert ada.finish(attempt)["ranked"]


def test_a_fault_in_one_attempt_does_not_fail_the_others(ada, ben, clock, monkeypatch):
    batch = [submission(ada, ada.open(), 1, clock)]
    batch.insert(0, submission(ben, ben.open(game="compass", size=4), 1, clock))
    monkeypatch.setattr(COMPASS, "apply", lambda *_: 1 / 0)
    rejections = [reply.rejection and reply.rejection.code for reply in commit_batch(batch).replies]
    assert rejections == ["unavailable", None]


def test_a_database_error_in_one_attempt_does_not_fail_the_others(new_player, clock):
    players = [new_player() for _ in range(5)]
    attempts = [player.open(seed=1) for player in players]
    Move.objects.create(attempt_id=attempts[3]["id"], seq=1, at_ms=0, data={})
    batch = [submission(*pair, 1, clock) for pair in zip(players, attempts, strict=True)]
    outcome = commit_batch(batch)
    rejections = [reply.rejection and reply.rejection.code for reply in outcome.replies]
    assert (rejections, len(outcome.events)) == ([None, None, None, "unavailable", None], 4)


def test_a_forgotten_history_is_rebuilt_from_the_moves(ada, ben, monkeypatch):
    attempt = ada.open()
    ada.play(attempt, [*solving_moves(attempt)[:4], {"op": "undo"}])
    remembered = ada.read(attempt)
    monkeypatch.setattr(histories, "_CAPACITY", 0)
    ben.open()
    assert ada.read(attempt) == remembered
