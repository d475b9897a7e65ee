from collections import Counter

from samegrid_solvers.rng import Rng


def test_it_gives_the_published_splitmix64_sequence():
    rng = Rng(0)
    assert [rng.next() for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_every_order_is_about_as_likely():
    rng = Rng(1, 3)
    counts = Counter(tuple(rng.shuffled("abc")) for _ in range(6000))
    assert len(counts) == 6
    assert all(900 < count < 1100 for count in counts.values())
