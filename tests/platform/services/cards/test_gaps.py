"""The gap that a reply's card states, against its own two times and the challenge's page."""

import re
from decimal import Decimal

import pytest
from hypothesis import assume, example, given
from hypothesis import strategies as st

from samegrid.services.cards.content import Heading, ReplyCard, Result
from samegrid.services.cards.drawing.press import Press
from samegrid.services.cards.drawing.results import reply_layout
from samegrid.services.cards.queries import challenge_card
from tests.platform.services.cards.test_addresses import challenge
from tests.support.embedded import embedded

UNDER_AN_HOUR = st.integers(1, 3_599_999)


def words_on(card):
    """The gap, which way it goes, and the two times."""
    svg = reply_layout(Press(system_fonts=False), card)
    gap, way = re.search(r", ([^<]+) (quicker|slower)<", svg).groups()
    return gap, way, *re.findall(r">(\d+:[\d.]+)<", svg)[:2]


def seconds_in(written):
    minutes, _, seconds = written.removesuffix(" s").rpartition(":")
    return int(minutes or 0) * 60 + Decimal(seconds)


@given(UNDER_AN_HOUR, st.integers(-200, 200) | st.integers(-3_600_000, 3_600_000))
@example(65_490, 17_820)
def test_the_gap_is_the_difference_of_the_times_as_they_are_written(own_ms, apart_ms):
    other_ms = (own_ms + apart_ms) % 3_600_000
    assume(other_ms != own_ms)
    sides = (Result("Ada", 978, ms, ((0, 0), (ms, 1))) for ms in (own_ms, other_ms))
    gap, way, own, other = words_on(ReplyCard(Heading("futoshiki", "4×4"), *sides))
    assert seconds_in(gap) == abs(seconds_in(own) - seconds_in(other)) > 0
    assert way == ("quicker" if own_ms < other_ms else "slower")


@pytest.mark.parametrize(
    ("sent_s", "reply_s", "gap"), [(83.31, 65.49, "17.9 s"), (40.852, 40.81, "0.042 s")]
)
def test_the_page_states_the_cards_gap_and_times(ada, new_player, sent_s, reply_s, gap):
    code, ben = challenge(ada, sent_s), new_player("Ben", by_cookie=True)
    attempt = ben.post("attempts", challenge=code)
    ben.finish(attempt, reply_s)
    stated, way, own, other = words_on(
        challenge_card(ben.post("challenges", attempt=attempt["id"])["code"])
    )
    assert (stated, way) == (gap, "quicker")
    shown = embedded(ben.http.get(f"/c/{code}").text, "versus")
    assert ben.get(f"panels/result/{attempt['id']}")["challenge"] == shown
    assert shown["own"]["gap"].split() == gap.split()
    assert (shown["own"]["time"], shown["target"]["time"]) == (own, other)
