from collections import Counter

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from samegrid_solvers.rng import MAX_SEED, Rng


def test_it_gives_the_published_splitmix64_sequence():
    rng = Rng(0)
    assert [rng.next() for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_every_order_is_about_as_likely():
    rng = Rng(1, 3)
    counts = Counter(tuple(rng.shuffled("abc")) for _ in range(6000))
    assert len(counts) == 6
    assert all(900 < count < 1100 for count in counts.values())


@given(st.integers(0, MAX_SEED), st.integers(1, 2**32))
@example(0, 2**32)
def test_a_bounded_draw_is_the_top_of_the_full_product(seed, bound):
    assert Rng(seed).below(bound) == Rng(seed).next() * bound >> 64


def test_a_bound_too_large_to_draw_exactly_is_refused():
    with pytest.raises(ValueError, match="at most"):
        Rng(0).below(2**32 + 1)
