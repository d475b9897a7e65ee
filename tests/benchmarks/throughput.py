"""Stored moves a second: racers in rooms of 4, each moving again as soon as it is answered."""

import asyncio
from functools import partial
from statistics import median
from time import perf_counter

from tests.benchmarks.field import connected, disconnect, is_answer, running, site_of, until
from tests.benchmarks.figures import Figure
from tests.benchmarks.peers import BARE_ECHO, peer_racers, peer_site
from tests.benchmarks.sockets import LightSocket, PlainSocket

RACERS, PLAIN_RACERS, ROOM = 200, 100, 4
WARM_UP_S, MEASURED_S, ROUNDS = 1, 3, 5


async def answers_a_second(racers):
    answered, is_running = 0, True

    def hear(racer, payload):
        nonlocal answered
        assert b'"error"' not in payload, payload
        if is_answer(payload):
            answered += 1
            racer.acknowledged += 1
            if is_running:
                racer.move()

    for racer in racers:
        racer.socket.on_message = partial(hear, racer)
        racer.move()
    await asyncio.sleep(WARM_UP_S)
    before, began = answered, perf_counter()
    await asyncio.sleep(MEASURED_S)
    rate = (answered - before) / (perf_counter() - began)
    is_running = False
    await until(lambda: all(racer.acknowledged >= racer.seq for racer in racers))
    disconnect(racers)
    return rate


async def ours(site, room_size=ROOM, count=RACERS, client=LightSocket):
    return await answers_a_second(await connected(site, running(site, count, room_size), client))


async def _theirs(peer, kind, count=RACERS, client=LightSocket):
    return await answers_a_second(await peer_racers(peer, kind, count, ROOM, client))


def _figure(work, rate, peer, peer_name, least):
    target = {"target": f"{least:g}× or more", "met": rate >= least * peer}
    return Figure(work, rate, "moves/s", peer, peer_name, more_is_better=True, **target)


def _in_turns(*contestants):
    """The median rate of each. A slow spell of the machine then falls on them all."""
    rounds = [[asyncio.run(measure()) for measure in contestants] for _ in range(ROUNDS)]
    return map(median, zip(*rounds, strict=True))


def run(options):
    with site_of(shared=True) as site, peer_site(site.environment) as peer:
        shared, textbook = _in_turns(partial(ours, site), partial(_theirs, peer, "textbook"))
    with site_of(shared=False) as site, peer_site(site.environment) as peer:
        light, bare, echo, plain, plain_bare = _in_turns(
            partial(ours, site),
            partial(_theirs, peer, BARE_ECHO),
            partial(_theirs, peer, "echo"),
            partial(ours, site, ROOM, PLAIN_RACERS, PlainSocket),
            partial(_theirs, peer, BARE_ECHO, PLAIN_RACERS, PlainSocket),
        )
    on_plain = f"Stored moves, embedded, {PLAIN_RACERS} racers on `websockets`"
    return [
        _figure("Stored moves, PostgreSQL and Redis", shared, textbook, "a textbook consumer", 4),
        _figure("Stored moves, embedded", light, echo, "an echo consumer", 0.4),
        _figure("Stored moves, embedded", light, bare, "a bare echo", 0.5),
        _figure(on_plain, plain, plain_bare, "a bare echo", 0.5),
    ]
