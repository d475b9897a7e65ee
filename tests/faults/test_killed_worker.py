"""kill -9 of a worker that is in the middle of a task."""

import psutil

from tests.faults.processes import is_gone
from tests.faults.racing import LiveRace
from tests.support.waiting import eventually


def test_a_worker_replaces_its_killed_processes(fleet):
    with LiveRace(fleet) as race:
        with fleet.holding("challenges_challenge") as stopped:
            fleet.send_task("services.cards.tasks.draw_card", "challenge", "BCDFGHJKMN", times=2)
            stopped(2)
            worker = psutil.Process(fleet.worker.process.pid)
            for process in (killed := worker.children()):
                process.kill()
        eventually(lambda: len({*worker.children()} - {*killed}) == 2, "their successors")
        assert race.finish() == [1, 2]
        fleet.await_card(race.ada, f"/r/{race.code}/card.png")


def test_a_killed_worker_leaves_nothing_half_done_and_its_successor_has_the_orders(fleet):
    fleet.advance(2 * 24 * 60 * 60)  # To days that have no dailies yet.
    dailies = "SELECT chart_id FROM dailies_daily"
    with LiveRace(fleet) as race:
        before = fleet.rows(dailies)
        with fleet.holding("dailies_daily", "SHARE") as stopped:
            fleet.send_task("domain.dailies.tasks.make_dailies")
            stopped(1)
            children = psutil.Process(fleet.worker.process.pid).children(recursive=True)
            fleet.worker.kill()
            eventually(lambda: all(map(is_gone, children)), "the worker's processes to end")
        try:
            assert fleet.rows(dailies) == before
            opened = [racer.post("attempts", game="futoshiki", daily=True) for racer in race.racers]
            assert {(each["chart"]["id"],) for each in opened} == {*fleet.rows(dailies)} - {*before}
            assert race.finish() == [1, 2]
        finally:
            fleet.worker.start()
        fleet.await_card(race.ada, f"/r/{race.code}/card.png")
