import random

import pytest

from samegrid.base.durations import time_writer, written_time

HOUR = 3_600_000


@pytest.mark.parametrize(
    ("times", "written"),
    [
        ([17_899, 17_900], ["0:17.8", "0:17.9"]),
        ([17_812, 17_812, 61_000], ["0:17.8", "0:17.8", "1:01.0"]),
        ([17_812, 17_845, 61_005], ["0:17.812", "0:17.845", "1:01.005"]),
        ([HOUR + 100, HOUR + 900], ["1:00:00.100", "1:00:00.900"]),
        ([49 * HOUR, 50 * HOUR], ["49:00:00.000", "50:00:00.000"]),
        ([49 * HOUR, 80 * HOUR], ["2 days", "3 days"]),
    ],
)
def test_a_table_is_in_thousandths_only_if_it_must_be(times: list[int], written: list[str]) -> None:
    assert list(map(time_writer(times), times)) == written


def test_a_missing_time_changes_nothing() -> None:
    assert time_writer([None, 1_234, None])(1_234) == written_time(1_234)


def test_different_times_of_a_table_never_read_the_same() -> None:
    chance = random.Random(1)
    for _ in range(500):
        base = chance.choice([0, 59_900, HOUR - 200, HOUR, 48 * HOUR - 200, 100 * HOUR])
        spread = chance.choice([50, 500, 5_000, 30 * HOUR])
        times = {base + chance.randrange(spread) for _ in range(4)}
        assert len(set(map(time_writer(times), times))) == len(times)
