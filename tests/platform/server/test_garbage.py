"""Full collections happen when the heap has grown, and not before."""

import subprocess
import sys

SCENARIO = """
import asyncio, gc, sys, weakref
from samegrid.server import garbage

class Knot:
    def __init__(self):
        self.itself = self

async def main():
    garbage._LOOK_EVERY_S = 0
    collector = asyncio.create_task(garbage.collect_as_the_heap_grows())
    await asyncio.sleep(0)
    heap = [[] for _ in range(200_000)]
    await asyncio.sleep(0.01)
    knot = Knot()
    gc.collect(1)  # It is old now, as a socket is when it closes.
    left, knot = weakref.ref(knot), None
    for _ in range(2):
        heap += [[] for _ in range(150_000)]
        await asyncio.sleep(0.01)
        print("kept" if left() else "freed")

asyncio.run(main())
"""


def test_old_cycles_are_freed_once_the_heap_has_doubled():
    printed = subprocess.check_output([sys.executable, "-c", SCENARIO], text=True)
    assert printed.split() == ["kept", "freed"]
