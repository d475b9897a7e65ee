"""While no server is up, the clock runs and nothing else happens."""

import pytest

from samegrid.domain.races.actions import rounds
from samegrid.domain.races.actions.course import advance_due_races
from samegrid.domain.races.models import Race
from samegrid.domain.tournaments.actions import course, viewing
from samegrid.infra.announcements import announcement
from tests.platform.domain.tournaments.conftest import conduct, solve, table_of

HOUR_S = 3600


@pytest.fixture
def play_the_rest(ada, ben, clock, play_round):
    """Brings two servers up, and plays the second of two rounds."""

    def play_the_rest(path):
        for _ in range(2):
            advance_due_races()
            conduct()
            announcement.deliver_due()
        clock.ms = ada.get(path)["next_at"] - course.PREPARATION_MS // 4
        conduct()
        clock.ms = ada.get(path)["next_at"]
        assert ada.get(path)["round"] == 2
        play_round(path, {ben: 10, ada: 40})
        over = ada.get(path)
        assert (over["state"], Race.objects.count()) == ("finished", 2)
        return table_of(over)

    return play_the_rest


def test_an_outage_in_a_round(ada, cup, start, clock, play_the_rest):
    path = start(cup())
    clock.advance(10)
    solve(ada, path)
    clock.advance(HOUR_S)
    assert play_the_rest(path) == [(1, "Ada", 125), (2, "Ben", 100)]


@pytest.mark.parametrize("into_the_break_s", [0, 18], ids=["in the break", "once it is prepared"])
def test_an_outage_before_a_round(
    ada, ben, cup, start, clock, play_round, play_the_rest, into_the_break_s
):
    path = start(cup(break_s=20))
    play_round(path, {ada: 10, ben: 20})
    clock.advance(into_the_break_s)
    conduct()
    assert Race.objects.count() == (2 if into_the_break_s else 1)
    clock.advance(HOUR_S)
    assert play_the_rest(path) == [(1, "Ben", 150), (2, "Ada", 125)]


def test_an_outage_between_a_rounds_end_and_its_sequel(
    ada, ben, cup, start, clock, monkeypatch, play_the_rest
):
    path = start(cup())
    clock.advance(10)
    solve(ada, path)
    clock.advance(120)
    with monkeypatch.context() as dying:
        dying.setattr(announcement, "_deliver", lambda deliveries: None)
        advance_due_races()
    assert Race.objects.get().state == "finished"
    assert play_the_rest(path) == [(1, "Ada", 125), (2, "Ben", 100)]


def test_a_crash_while_a_round_is_prepared_leaves_none_of_it(
    ada, ben, cup, start, clock, monkeypatch, play_round, play_the_rest
):
    path = start(cup())
    play_round(path, {ada: 10, ben: 20})
    clock.advance(19)

    def die(*_):
        raise SystemExit

    with monkeypatch.context() as dying, pytest.raises(SystemExit):  # noqa: PT012
        dying.setattr(rounds, "seat", die)
        conduct()
    assert Race.objects.count() == 1
    assert play_the_rest(path) == [(1, "Ben", 150), (2, "Ada", 125)]


def test_a_round_that_was_shown_just_before_an_outage_is_not_put_off(ada, cup, clock):
    path = cup()
    start = ada.post(f"{path}/start")["next_at"]
    clock.ms = start - 500
    _, viewers = viewing.read_ahead(path.removeprefix("tournaments/"), start, {ada.id})
    assert ada.get(path)["my_attempt"] is None
    clock.ms = start + 20_000
    conduct()
    attempt = solve(ada, path)
    assert (attempt["id"], attempt["started_at"]) == (viewers[ada.id].attempt["id"], start)


def test_a_climber_whose_next_puzzle_was_lost_gets_it_once(ada, rush, start, clock):
    path = start(rush())
    clock.advance(5)
    solve(ada, path)
    clock.advance(20)
    first, second = ada.get(path), ada.get(path)
    assert (first["my_attempt"]["id"], first["me"]["rung"]) == (second["my_attempt"]["id"], 2)
