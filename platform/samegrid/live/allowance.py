"""How fast one socket may send."""

from time import monotonic

BURST = 300
PER_SECOND = 30


class Allowance:
    """A token bucket, set above the promised 20 a second and burst of 200 to allow for jitter."""

    def __init__(self) -> None:
        self._tokens = float(BURST)
        self._counted_at = monotonic()

    def take(self) -> bool:
        now = monotonic()
        self._tokens = min(BURST, self._tokens + (now - self._counted_at) * PER_SECOND)
        self._counted_at = now
        if self._tokens < 1:
            return False
        self._tokens -= 1
        return True
