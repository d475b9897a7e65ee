"""Long attempts, large rooms and a second worker, each beside the usual size."""

import asyncio
from contextlib import ExitStack
from statistics import median
from time import perf_counter, sleep

import psycopg

from tests.benchmarks import throughput
from tests.benchmarks.field import Racer, guest, post, site_of
from tests.benchmarks.figures import Figure
from tests.benchmarks.sockets import LightSocket
from tests.benchmarks.timing import median_ms, milliseconds
from tests.support.client import http_client
from tests.support.site import Worker
from tests.support.waiting import eventually

_SAMPLE = 20
_STOCKING_S = 20


async def _play_to(site, racer, last):
    """The median milliseconds of the last moves, which are made one at a time and at leisure."""
    answers, times = asyncio.Queue(), []
    racer.on_ack = lambda *_: answers.put_nowait(perf_counter())
    racer.socket = await LightSocket.open(site.port, racer.hear, session=racer.session)
    while racer.seq < last - _SAMPLE:
        racer.move()
    while racer.acknowledged < racer.seq or not answers.empty():
        await answers.get()
    while racer.seq < last:
        await asyncio.sleep(0.01)
        racer.move()
        times.append((await answers.get() - racer.sent_at[racer.seq]) * 1000)
    racer.socket.transport.close()
    return median(times)


def _long_attempt(site):
    moves, opens = {}, {}
    with http_client(site) as http:
        racer = Racer(guest(http), None)
        racer.take_up(post(http, "attempts", vars(racer), game="futoshiki", size=7))
        path = f"attempts/{racer.attempt['id']}"
        http.headers["Authorization"] = f"Bearer {racer.token}"
        for length in (_SAMPLE, 1000, 10_000):
            moves[length] = asyncio.run(_play_to(site, racer, length))
            opens[length] = median_ms(lambda: http.get(path).raise_for_status(), 9)
        site.restart()
        http.get("me")
        cold = milliseconds(http.get, path)
    return [
        Figure("The 10,000th move of an attempt", moves[10_000], "ms", moves[_SAMPLE], "the 10th"),
        Figure(
            "Opening an attempt of 10,000 moves",
            opens[10_000],
            "ms",
            opens[1000],
            "one of 1,000",
            remark=f"{cold:.0f} on a server that has never seen it",
        ),
    ]


def _large_rooms(site):
    """A move in a room of 40 is told to 39 rivals, so the job itself is ten times as large."""
    large, usual = (asyncio.run(throughput.ours(site, size)) * size for size in (40, 4))
    return Figure("Messages sent, rooms of 40", large, "a second", usual, "rooms of 4", True)


def _charts_a_second(site, workers):
    environment = site.environment | {"SAMEGRID_POOL_DEPTH": "100000"}
    with (
        psycopg.connect(environment["DATABASE_URL"], autocommit=True) as database,
        ExitStack() as stack,
    ):

        def pooled():
            return database.execute("SELECT count(*) FROM charts_chart WHERE pooled").fetchone()[0]

        database.execute("DELETE FROM charts_chart WHERE pooled")
        for _ in range(workers):
            stack.enter_context(Worker(site.folder, **environment))
        eventually(pooled, "the first chart")
        before = pooled()
        sleep(_STOCKING_S)
        return (pooled() - before) / _STOCKING_S


def run(options):
    with site_of(shared=True) as site:
        figures = [*_long_attempt(site), _large_rooms(site)]
        two, one = _charts_a_second(site, 2), _charts_a_second(site, 1)
    return [*figures, Figure("Stocking the pool, two workers", two, "charts/s", one, "one", True)]
