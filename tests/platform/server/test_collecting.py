"""Full collections in a process that holds sockets."""

import asyncio
import gc
import sys
import weakref

from samegrid.server import collecting


class Cycle:
    def __init__(self):
        self.itself = self


def test_old_garbage_is_left_until_memory_has_grown(monkeypatch):
    blocks = [1000]
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: blocks[0])
    monkeypatch.setattr(collecting, "_BETWEEN_LOOKS_S", 0)

    async def scenario():
        task = asyncio.create_task(collecting.keep_collecting())
        await asyncio.sleep(0)
        cycle = Cycle()
        gc.collect(1)  # It is old now.
        garbage = weakref.ref(cycle)
        del cycle
        for blocks[0], is_left in ((1400, True), (1600, False)):
            await asyncio.sleep(0.01)
            assert (garbage() is not None) == is_left
        task.cancel()

    thresholds = gc.get_threshold()
    try:
        asyncio.run(scenario())
    finally:
        gc.set_threshold(*thresholds)
