from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from samegrid.base.durations import written_time
from samegrid.services.cards.content import (
    Heading,
    ReplyCard,
    Result,
    ResultCard,
    Standing,
    StandingsCard,
)
from samegrid.services.cards.drawing.job import draw
from tests.platform.services.cards.pixels import changed_area, picture

HEADING = Heading("futoshiki", "5×5")
ADA = Result("Ada", 978, 83_400, ((0, 0), (40_000, 0.5), (83_400, 1)))
AWKWARD_NAMES = [
    "</text><b>&amp;",
    "=\"a\"+'b'",
    "Ada 🎉👩‍👩‍👧",
    "محمد Ali 7!",
    "שלום (Dan)",
    "山田太郎" * 6,
    "Som สมชาย ใจดี",
    "W" * 24,
    "﷽" * 24,
    "Z" + "\u0302" * 22 + "\uffff",
]


def drawn(card, system_fonts=False):
    return picture(draw(card, system_fonts=system_fonts))


def table(*names):
    rows = (Standing(rank, name, 978, 83_400, "") for rank, name in enumerate(names, start=1))
    return StandingsCard(HEADING, False, tuple(rows))


def is_within(area, left, top, right, bottom):
    return left <= area[0] and top <= area[1] and area[2] <= right and area[3] <= bottom


@pytest.fixture(scope="module")
def plain_table():
    return drawn(table("Ada", "I", "Cy", "Di", "Ed", "Flo"))


@pytest.mark.parametrize(
    "change",
    [{"name": "Ida"}, {"score": 979}, {"time_ms": 83_500}, {"curve": ((0, 0), (83_400, 1))}],
)
def test_pixels_change_with_each_part_of_a_result(change):
    other = replace(ADA, **change)
    assert changed_area(drawn(ResultCard(HEADING, ADA)), drawn(ResultCard(HEADING, other)))
    assert changed_area(drawn(ReplyCard(HEADING, ADA, ADA)), drawn(ReplyCard(HEADING, ADA, other)))


@pytest.mark.parametrize("system_fonts", [False, True])
@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_a_name_is_drawn_in_its_own_row_and_moves_nothing_else(name, system_fonts, plain_table):
    card = table("Ada", name, "Cy", "Di", "Ed", "Flo")
    area = changed_area(plain_table, drawn(card, system_fonts))
    assert is_within(area, 128, 235, 543, 298)


def test_the_longest_name_is_made_smaller_and_not_cut_off():
    assert changed_area(drawn(table("W" * 24)), drawn(table("W" * 23 + "M")))


def test_a_name_that_begins_in_arabic_begins_on_the_right():
    def area_changed_by(name):
        return changed_area(drawn(table("محمد Ali 11")), drawn(table(name)))

    assert area_changed_by("محمد Ali 17")[0] < area_changed_by("محمذ Ali 11")[0]


@settings(max_examples=12)
@given(st.text(min_size=1, max_size=24))
def test_any_text_stays_in_the_name_box(plain_table, name):
    area = changed_area(plain_table, drawn(table("Ada", name, "Cy", "Di", "Ed", "Flo")))
    assert area is None or is_within(area, 128, 235, 543, 298)


def test_standings_count_the_racers_they_have_no_room_for():
    area = changed_area(drawn(table(*["Ada"] * 63)), drawn(table(*["Ada"] * 64)))
    assert area[3] > 560


@pytest.mark.parametrize(
    ("ms", "written"),
    [(0, "0:00.0"), (59_999, "0:59.9"), (3_600_000, "1:00:00"), (48 * 3_600_000, "2 days")],
)
def test_times_are_written_as_on_the_pages(ms, written):
    assert written_time(ms) == written
