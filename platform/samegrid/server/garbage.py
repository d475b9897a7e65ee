"""Decides when Python looks for garbage in cycles. Every socket waits while it does.

Python's own rule counts objects that live for a second, and busy sockets make little else. It would
walk the whole heap, for tenths of a second, when there is nothing to find.
"""

import asyncio
import gc
import sys

_YOUNG_OBJECTS = 400  # So few are walked in a few milliseconds.
_ROUNDS_BEFORE_A_FULL_ONE = 20_000  # Only for an allocator that gives no count of its blocks.
_LEAST_GROWTH = 50_000  # In blocks: a few megabytes.
_LOOK_EVERY_S = 2


async def collect_as_the_heap_grows() -> None:
    """Closed sockets and finished requests leave cycles, which only a full collection frees.

    It waits until the heap has doubled, so the longer a collection takes, the rarer it is.
    """
    gc.set_threshold(_YOUNG_OBJECTS, 1, _ROUNDS_BEFORE_A_FULL_ONE)
    gc.freeze()  # What has been imported is never garbage, and is not counted.
    imported, least = sys.getallocatedblocks(), 0
    while True:
        await asyncio.sleep(_LOOK_EVERY_S)
        heap = sys.getallocatedblocks() - imported
        least = min(least, heap)
        if heap - least > max(least, _LEAST_GROWTH):
            gc.collect()
            least = sys.getallocatedblocks() - imported
