"""The server's clock. Every stored instant is in Unix milliseconds."""

import time

DAY_MS = 24 * 60 * 60 * 1000


def now() -> int:
    return time.time_ns() // 1_000_000
