"""The broker delivers a task twice, and both copies run at the same time."""

from samegrid_games.registry import GAME_NAMES
from tests.faults.racing import LiveRace
from tests.support.client import Client

DAY_S = 24 * 60 * 60


def run_twice(race, task, *lock):
    """Both of the worker's processes meet at the lock, which shows that earlier tasks are over."""
    with race.rig.holding(*lock) as stopped:
        race.rig.send_task(*task, times=2)
        stopped(2)
        assert race.ben.try_next_move() is None


def test_a_task_that_runs_twice_has_the_effect_of_one(fleet):
    forgotten = Client(fleet.sites[0])
    fleet.advance(100 * DAY_S)
    logged = len(fleet.worker.log)
    dailies = "SELECT game, day, chart_id FROM dailies_daily"
    before = set(fleet.rows(dailies))
    with LiveRace(fleet) as race:
        card = race.ada.share_a_new_chart()
        fleet.await_card(race.ada, card)
        for path in fleet.worker.folder.glob("cards/*"):
            path.unlink()
        run_twice(race, ["domain.dailies.tasks.make_dailies"], "dailies_daily", "SHARE")
        run_twice(race, ["services.cleanup.tasks.clean_up"], "matching_ticket")
        order = ["services.cards.tasks.draw_card", "challenge", card.split("/")[2]]
        run_twice(race, order, "challenges_challenge")
        fleet.await_card(race.ada, card)
        made = [game for game, *_ in set(fleet.rows(dailies)) - before]
        assert sorted(made) == sorted(2 * [*GAME_NAMES])
        assert forgotten.request("GET", "me").status_code == 401
        assert race.finish() == [1, 2]
    assert "Traceback" not in fleet.worker.log[logged:]
