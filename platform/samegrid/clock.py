"""The server's clock. Every stored instant is in Unix milliseconds."""

import time


def now() -> int:
    return time.time_ns() // 1_000_000
