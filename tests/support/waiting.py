import time

PATIENCE_S = 90
"""Far above any honest wait, so that a busy machine fails no test."""


def eventually(check, what="the condition"):
    """The first true value that `check` gives."""
    give_up = time.monotonic() + PATIENCE_S
    while not (value := check()):
        assert time.monotonic() < give_up, f"gave up waiting for {what}"
        time.sleep(0.05)
    return value
