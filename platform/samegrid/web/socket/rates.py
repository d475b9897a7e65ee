"""How fast one socket may send."""

from time import monotonic
from typing import NamedTuple


class Rate(NamedTuple):
    burst: int
    per_second: int


MOVES = Rate(300, 30)
"""Above the promised 20 a second and burst of 200, to allow for jitter."""
WATCHES = Rate(200, 10)
MESSAGES = Rate(2000, 200)
"""Of any kind, refused ones too. Past it a socket is read no faster, and nothing is refused."""


class TokenBucket:
    __slots__ = ("_counted_at", "_rate", "_tokens")

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._tokens = float(rate.burst)
        self._counted_at = monotonic()

    def take(self) -> bool:
        now, (burst, per_second) = monotonic(), self._rate
        self._tokens = min(burst, self._tokens + (now - self._counted_at) * per_second)
        self._counted_at = now
        if self._tokens < 1:
            return False
        self._tokens -= 1
        return True
