"""The project's own random numbers, so that no library's version can change a seed's chart."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

MAX_SEED = 2**53 - 1
_MASK = 0xFFFFFFFFFFFFFFFF
_MOST_CHOICES = 0x100000000
_GAMMA = 0x9E3779B97F4A7C15
_FIRST_MIX = 0xBF58476D1CE4E5B9
_SECOND_MIX = 0x94D049BB133111EB


class Rng:
    """SplitMix64. Each `stream` value, such as a size, gives the seed an unrelated sequence."""

    def __init__(self, seed: int, *stream: int) -> None:
        self._state = seed & _MASK
        for value in stream:
            self._state = self.next() ^ value

    def next(self) -> int:
        self._state = mixed = (self._state + _GAMMA) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * _FIRST_MIX) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * _SECOND_MIX) & _MASK
        return mixed ^ (mixed >> 31)

    def below(self, bound: int) -> int:
        """From 0 to `bound` − 1, with a bias too small to matter for a board's few choices."""
        if bound > _MOST_CHOICES:
            raise ValueError(f"a bound is {_MOST_CHOICES} at most, not {bound}")
        # The top 64 bits of the product, from halves that each fit a machine word.
        drawn = self.next()
        return ((drawn >> 32) * bound + ((drawn & _MASK >> 32) * bound >> 32)) >> 32

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result
