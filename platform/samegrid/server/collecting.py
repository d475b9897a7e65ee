"""Full garbage collections, for a process whose every socket waits while one runs.

Python starts one when enough objects have grown old, though most of those are boards that were
freed long since. With thousands of sockets that is a pause of a third of a second, every few
seconds. So here one is run when memory has in fact grown, and otherwise seldom.
"""

import asyncio
import gc
import sys
from time import monotonic

_GROWTH = 1.5
_BETWEEN_LOOKS_S = 2
_LONGEST_WAIT_S = 300
_YOUNG_TO_A_MIDDLE = 1  # Each pause is then short.
_NEVER = 2**31 - 1


async def keep_collecting() -> None:
    gc.set_threshold(gc.get_threshold()[0], _YOUNG_TO_A_MIDDLE, _NEVER)
    while True:
        most_blocks, latest = sys.getallocatedblocks() * _GROWTH, monotonic() + _LONGEST_WAIT_S
        while sys.getallocatedblocks() <= most_blocks and monotonic() < latest:
            await asyncio.sleep(_BETWEEN_LOOKS_S)
        gc.collect()
