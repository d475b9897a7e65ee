"""The most racers, each moving once a second, whose acks' 99th percentile stays under 100 ms."""

import asyncio
import gc
import random
from functools import partial
from statistics import median
from time import perf_counter

from tests.benchmarks.field import (
    connected,
    disconnect,
    is_answer,
    percentile,
    running,
    site_of,
    until,
)
from tests.benchmarks.figures import Figure
from tests.benchmarks.peers import BARE_ECHO, peer_racers, peer_site

CROWDS = (1000, 2000, 3000, 4000, 5000, 6000, 8000, 10_000)
ROOM = 4
ENOUGH, LIMIT_MS = 4000, 100
SECONDS = 7  # Longer than the round of any sweep.
ROUNDS = 3


async def ack_times(racers, seconds=SECONDS):
    """In milliseconds. Each racer moves once a second, at an instant of their own."""
    waits = []

    def hear(racer, payload):
        if is_answer(payload):
            racer.acknowledged += 1
            waits.append((perf_counter() - racer.sent_at.pop(racer.acknowledged)) * 1000)
        else:
            assert b'"error"' not in payload, payload

    for racer in racers:
        racer.socket.on_message = partial(hear, racer)
    turns = random.Random(0).sample(racers, len(racers)) * seconds
    gc.disable()  # A pause of the one process that plays every racer is no delay of the server's.
    began = perf_counter()
    for turn, racer in enumerate(turns):
        if (early_s := began + turn / len(racers) - perf_counter()) > 0:
            await asyncio.sleep(early_s)
        racer.move()
    await until(lambda: len(waits) == len(turns))
    gc.enable()
    return waits


async def _percentiles(newcomers):
    """By the size of the crowd, which grows until it is not held."""
    racers, found = [], {}
    for size in CROWDS:
        racers += await newcomers(size - len(racers))
        found[size] = median([percentile(await ack_times(racers), 0.99) for _ in range(ROUNDS)])
        if found[size] >= LIMIT_MS:
            break
    disconnect(racers)
    return found


def _most_held(percentiles):
    return max((size for size, ms in percentiles.items() if ms < LIMIT_MS), default=0)


def _listed(percentiles):
    return ", ".join(f"{ms:.0f} ms with {size:,}" for size, ms in percentiles.items())


def run(options):
    with site_of(shared=False) as site:
        ours = asyncio.run(_percentiles(lambda more: connected(site, running(site, more, ROOM))))
    with peer_site(site.environment) as peer:
        theirs = asyncio.run(_percentiles(lambda more: peer_racers(peer, BARE_ECHO, more, ROOM)))
    held, echo_held = _most_held(ours), _most_held(theirs)
    return [
        Figure(
            "Racers held, embedded",
            held,
            "racers",
            echo_held or None,
            f"a bare echo ({_listed(theirs)})",
            more_is_better=True,
            target=f"{ENOUGH:,}, or 0.5×",
            met=held >= ENOUGH or 0 < echo_held <= 2 * held,
            remark=_listed(ours),
        )
    ]
