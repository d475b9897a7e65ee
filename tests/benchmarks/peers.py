"""Runs `peer_site` under a stock Daphne, and connects racers to it."""

import asyncio
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from tests.benchmarks.field import Racer
from tests.benchmarks.sockets import LightSocket
from tests.support.services import QUIET, free_port, is_listening
from tests.support.waiting import eventually

BARE_ECHO = "asgi-echo"
_CONNECTING_AT_ONCE = 25  # Its backlog is 50.


@contextmanager
def peer_site(environment):
    """Its process, which has a `port`."""
    port = free_port()
    daphne = Path(sys.executable).parent / "daphne"
    command = [daphne, "-v", "0", "-p", str(port), "tests.benchmarks.peer_site:application"]
    with subprocess.Popen(command, env=environment, **QUIET) as process:
        try:
            eventually(lambda: is_listening(port), "the peer")
            process.port = port
            yield process
        finally:
            process.kill()


async def peer_racers(peer, kind, count, room_size, client=LightSocket):
    async def connect(number):
        racer = Racer({}, None)
        racer.take_up({"id": f"{number:020}", "board": [[0]]})
        racer.socket = await client.open(peer.port, None, path=f"/{kind}/room{number // room_size}")
        return racer

    racers = []
    for first in range(0, count, _CONNECTING_AT_ONCE):
        racers += await asyncio.gather(*map(connect, range(count)[first:][:_CONNECTING_AT_ONCE]))
    return racers
