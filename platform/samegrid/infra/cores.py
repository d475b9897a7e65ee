import math
import os
from contextlib import suppress
from pathlib import Path


def usable_cores() -> int:
    """A container is shown all of its host's cores, and may be allowed the time of only a few."""
    cores = (
        len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    )
    with suppress(OSError, ValueError):  # No such file, or no limit.
        allowed, period = map(int, Path("/sys/fs/cgroup/cpu.max").read_text().split())
        return min(cores, math.ceil(allowed / period))
    return cores
