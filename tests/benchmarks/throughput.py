"""Stored moves a second: 200 racers in rooms of 4, each moving again as soon as it is answered."""

import asyncio
import subprocess
import sys
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from time import perf_counter

from tests.benchmarks.field import Racer, disconnect, racing, seated, site_of, until
from tests.benchmarks.figures import Figure
from tests.benchmarks.sockets import LightSocket
from tests.support.services import QUIET, free_port, is_listening
from tests.support.waiting import eventually

RACERS, ROOM = 200, 4
WARM_UP_S, MEASURED_S = 1, 6


async def answers_a_second(racers):
    answered, is_running = 0, True

    def hear(racer, payload):
        nonlocal answered
        assert b'"error"' not in payload, payload
        if b'"progress"' not in payload:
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


async def ours(site, room_size=ROOM):
    racers = await racing(site, seated(site, RACERS, room_size))
    await asyncio.sleep(1)  # The last snapshots, which would be taken for answers.
    return await answers_a_second(racers)


@contextmanager
def _peer_site(environment):
    port = free_port()
    daphne = Path(sys.executable).parent / "daphne"
    command = [daphne, "-v", "0", "-p", str(port), "tests.benchmarks.peer_site:application"]
    with subprocess.Popen(command, env=environment, **QUIET) as process:
        try:
            eventually(lambda: is_listening(port), "the peer")
            yield port
        finally:
            process.kill()


async def _peer(port, kind):
    racers = [Racer({}, None) for _ in range(RACERS)]
    for number, racer in enumerate(racers):
        racer.take_up({"id": f"{number:020}", "board": [[0]]})
        racer.socket = await LightSocket.open(port, None, path=f"/{kind}/room{number // ROOM}")
    return await answers_a_second(racers)


def _figure(work, rate, peer, peer_name, least=None):
    target = {"target": f"{least:g}× or more", "met": rate >= least * peer} if least else {}
    return Figure(work, rate, "moves/s", peer, peer_name, more_is_better=True, **target)


def run(options):
    with site_of(shared=True) as site:
        shared = asyncio.run(ours(site))
        with _peer_site(site.environment) as port:
            textbook = asyncio.run(_peer(port, "textbook"))
    with site_of(shared=False) as site:
        embedded = asyncio.run(ours(site))
        with _peer_site(site.environment) as port:
            echo, asgi_echo = (asyncio.run(_peer(port, kind)) for kind in ("echo", "asgi-echo"))
    return [
        _figure("Stored moves, PostgreSQL and Redis", shared, textbook, "a textbook consumer", 4),
        _figure("Stored moves, embedded", embedded, echo, "an echo consumer", 0.4),
        _figure("Stored moves, embedded", embedded, asgi_echo, "an echo without Channels"),
    ]
