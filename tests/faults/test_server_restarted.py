"""The only server is killed, and is down for a minute."""

from tests.faults.racing import OPENING, LiveRace
from tests.support.waiting import eventually

OUTAGE_S = 60


def test_races_go_on_or_end_as_their_deadlines_say(laptop):
    site = laptop.sites[0]
    with (
        LiveRace(laptop, time_limit_s=OUTAGE_S) as overdue,
        LiveRace(laptop, time_limit_s=300) as forsaken,
        LiveRace(laptop, time_limit_s=3600) as resumed,
    ):
        overdue.ada.finish()
        resumed.ada.send_up_to(len(resumed.ada.moves) - 1)
        resumed.ada.link.next("ack", lambda ack: ack["seq"] > OPENING)
        site.kill()
        laptop.advance(OUTAGE_S)
        site.start()

        state = f"SELECT state FROM races_race WHERE code = '{overdue.code}'"
        eventually(lambda: laptop.rows(state) == [("finished",)], "an end that nobody asked for")
        for racer in overdue.racers:
            racer.connect(overdue.code)
        assert overdue.ben.try_next_move() == "finished"
        assert overdue.audit() == [1, 2]

        for racer in resumed.racers:
            racer.connect(resumed.code)
            assert racer.attempt["seq"] == resumed.stored_moves(racer)
            assert racer.attempt["elapsed_ms"] > OUTAGE_S * 1000
        assert resumed.finish() == [1, 2]

        for racer in forsaken.racers:
            going = racer.connect(forsaken.code)
            assert going["state"] == "running"
        laptop.advance((going["ends_at"] - going["server_now"]) // 1000)
        end = forsaken.ada.link.race_in("finished")
        assert end["ends_at"] == going["ends_at"] <= end["server_now"]
        assert forsaken.audit() == [1, 1]
