"""kill -9 of a server, with moves on their way to it."""

import pytest
from websockets.exceptions import ConnectionClosed

from tests.faults.processes import is_gone
from tests.faults.racing import OPENING, LiveRace
from tests.support.waiting import eventually


def test_a_racer_carries_on_through_the_other_server(fleet):
    doomed, spared = fleet.sites
    with LiveRace(fleet) as race:
        ada, ben = race.racers
        family = doomed.processes()
        ada.send_up_to(len(ada.moves) - 1)
        ada.link.next("ack", lambda ack: ack["seq"] > OPENING)
        doomed.kill()
        with pytest.raises(ConnectionClosed):
            ada.link.next("nothing more")
        race.stored_moves(ada)
        assert ben.try_next_move() is None
        fleet.advance(20)
        ben.link.race(
            lambda race: (
                (race["players"][0]["status"], race["state"]) == ("away", "running")
                and race["server_now"] > race["starts_at"] + 20_000
            )
        )
        ada.site = spared
        ada.connect(race.code)
        ada.sees(ben)
        assert race.finish() == [1, 2]
        eventually(lambda: all(map(is_gone, family)), "its processes to end")
