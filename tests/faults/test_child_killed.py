"""kill -9 of one of a server's processes, and of their parent, in the middle of a race."""

import pytest
from websockets.exceptions import ConnectionClosed

from tests.faults.processes import is_gone
from tests.faults.racing import OPENING, LiveRace
from tests.support.services import is_listening
from tests.support.waiting import eventually


def kill(site, role):
    doomed = site.serving(role)
    doomed.kill()
    eventually(lambda: is_gone(doomed), f"the process for {role} to end")


def test_racers_come_back_to_the_socket_process_that_takes_the_place_of_a_dead_one(laptop):
    site = laptop.sites[0]
    with LiveRace(laptop) as race:
        ada, ben = race.racers
        ada.send_up_to(len(ada.moves) - 1)
        ada.link.next("ack", lambda ack: ack["seq"] > OPENING)
        kill(site, "sockets")
        for racer in race.racers:
            with pytest.raises(ConnectionClosed):
                racer.link.next("nothing more")
            race.stored_moves(racer)
            racer.connect(race.code)  # At the first try: it waits for the new process.
        ben.sees(ada)
        assert race.finish() == [1, 2]
    assert "sockets-1 ended with status -9" in site.log


def test_a_race_goes_on_while_the_page_processes_are_replaced(laptop):
    site = laptop.sites[0]
    with LiveRace(laptop) as race:
        doomed = site.children("pages")
        for child in doomed:
            child.kill()
        assert race.ada.try_next_move() is None
        eventually(lambda: all(map(is_gone, doomed)), "the page processes to end")
        assert race.finish() == [1, 2]


def test_solvers_and_tasks_come_back_with_the_background_process(laptop):
    site = laptop.sites[0]
    with LiveRace(laptop) as race:
        solvers = site.serving("background").children()
        assert solvers
        kill(site, "background")
        eventually(lambda: all(map(is_gone, solvers)), "its solvers to end")
        assert race.ada.try_next_move() is None
        drawn = set(site.folder.glob("cards/*.png"))
        race.ben.share_a_new_chart()
        eventually(lambda: set(site.folder.glob("cards/*.png")) - drawn, "a card, unasked")
        assert race.finish() == [1, 2]
    assert "leaked semaphore" not in site.log


def test_no_process_outlives_a_killed_parent_and_the_race_resumes_on_the_next(laptop):
    site = laptop.sites[0]
    with LiveRace(laptop) as race:
        family = site.processes()
        site.serving("pages").suspend()  # Even one that can do nothing for itself.
        site.kill()
        try:
            eventually(lambda: all(map(is_gone, family)), "every process to end")
            assert not is_listening(site.port)
        finally:
            site.start()
        for racer in race.racers:
            racer.connect(race.code)
        assert race.finish() == [1, 2]
