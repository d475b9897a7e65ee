from samegrid.domain.play.models import Attempt
from samegrid.domain.play.timeline import timeline_of
from tests.support.client import solving_moves


def test_a_timeline_rises_and_falls_with_the_board(ada, clock):
    attempt = ada.open(size=4, seed=7)
    moves = solving_moves(attempt)
    for move in (moves[0], moves[1], {"op": "undo"}, moves[0], {"op": "restart"}):
        clock.advance(1)
        ada.play(attempt, [move])
    steps, total = timeline_of(Attempt.objects.get())
    filling = [(step.at_ms, step.filled) for step in steps]
    assert filling == [(0, 0), (1000, 1), (2000, 2), (3000, 1), (5000, 0)]
    assert total == len(moves)
