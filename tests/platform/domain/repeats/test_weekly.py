import random
from datetime import time

import pytest

from samegrid.base.clock import DAY_MS
from samegrid.base.zones import local_time
from samegrid.domain.repeats.weekly import WeeklyTime
from tests.support.club_cups import in_utc, instant


@pytest.mark.parametrize(
    ("zone", "first", "following"),
    [
        ("Europe/London", "2027-03-24T15:30Z", ["2027-03-31 14:30", "2027-04-07 14:30"]),
        ("Europe/London", "2027-10-27T14:30Z", ["2027-11-03 15:30", "2027-11-10 15:30"]),
        # 02:30 is skipped on the 28th, and shown twice on the 31st.
        ("Europe/Berlin", "2027-03-21T01:30Z", ["2027-03-28 01:30", "2027-04-04 00:30"]),
        ("Europe/Berlin", "2027-10-24T00:30Z", ["2027-10-31 00:30", "2027-11-07 01:30"]),
        ("Europe/Berlin", "2027-10-31T01:30Z", ["2027-11-07 01:30", "2027-11-14 01:30"]),
        # Saturday's 23:30 is skipped, and falls on the Sunday.
        ("America/Nuuk", "2027-03-21T01:30Z", ["2027-03-28 01:30", "2027-04-04 00:30"]),
        ("Australia/Lord_Howe", "2027-03-31T05:00Z", ["2027-04-07 05:30", "2027-04-14 05:30"]),
        ("Asia/Calcutta", "2027-03-24T10:00:45Z", ["2027-03-31 10:00", "2027-04-07 10:00"]),
    ],
)
def test_the_weeks_after_a_change_of_the_clocks(zone, first, following):
    weekly = WeeklyTime.of(instant(first), zone)
    second = weekly.next_after(instant(first))
    assert [in_utc(second), in_utc(weekly.next_after(second))] == following


@pytest.mark.parametrize("zone", ["America/Santiago", "Europe/Dublin", "Pacific/Chatham"])
def test_every_week_of_a_year_has_one_start_at_its_local_time(zone):
    chance = random.Random(zone)
    for _ in range(40):
        weekly = WeeklyTime(chance.randint(1, 7), time(chance.randrange(24), 30), zone)
        start, moved = weekly.next_after(instant("2027-01-01T00:00Z")), 0
        for _ in range(52):
            following = weekly.next_after(start)
            assert abs(following - start - 7 * DAY_MS) <= DAY_MS // 24
            assert weekly.next_after(chance.randrange(start, following)) == following
            local, start = local_time(following, zone), following
            moved += (local.isoweekday(), local.time()) != (weekly.weekday, weekly.at)
        assert moved <= 1
