"""Acks at 400 moves a second, beside 20 and 50 page views a second and beside none."""

import asyncio
from collections import defaultdict
from itertools import cycle
from time import perf_counter

from tests.benchmarks.crowd import latencies
from tests.benchmarks.field import connected, disconnect, percentile, running, site_of
from tests.benchmarks.figures import Figure

RACERS, ROOM = 400, 4
SECONDS, ROUNDS = 5, 6
"""The rates take turns, so that a slow spell of the machine does not fall on only one."""
MOST_TIMES = {20: 1.25, 50: 2}
PAGES = ("/", "/r/{code}", "/daily", "/leaderboards", "/play/futoshiki")


async def _view(port, racer, page):
    """The status, and the milliseconds that it took."""
    began = perf_counter()
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(
        f"GET {page.format(code=racer.code)} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\n"
        f"Cookie: sessionid={racer.session}\r\nAccept-Encoding: gzip\r\n"
        "Connection: close\r\n\r\n".encode()
    )
    status = int((await reader.read()).split(maxsplit=2)[1])
    writer.close()
    assert status in (200, 503), (page, status)
    return status, (perf_counter() - began) * 1000


async def _views(port, visits, rate):
    """They come on time, whether or not the earlier ones have been answered."""

    async def view_at(delay_s, visit):
        await asyncio.sleep(delay_s)
        return await _view(port, *visit)

    return await asyncio.gather(*(view_at(n / rate, next(visits)) for n in range(rate * SECONDS)))


def _fate(views):
    words = []
    for status, fate in ((200, "served"), (503, "shed")):
        if waits := [ms for answer, ms in views if answer == status]:
            words.append(f"{len(waits)} {fate} in a median of {percentile(waits, 0.5):,.0f} ms")
    return ", ".join(words)


async def _measure(site, form):
    racers = await connected(site, running(site, RACERS, ROOM))
    visits = zip(cycle(racers), cycle(PAGES))
    for _ in PAGES:
        await _view(site.port, *next(visits))
    await latencies(racers, 1)
    acks, views = defaultdict(list), defaultdict(list)
    for rate in (0, *MOST_TIMES) * ROUNDS:
        (waits, _), seen = await asyncio.gather(
            latencies(racers, SECONDS), _views(site.port, visits, rate)
        )
        acks[rate] += waits
        views[rate] += seen
    disconnect(racers)
    calm_ms = percentile(acks[0], 0.99)
    return [
        Figure(
            f"{form}: acks beside {rate} page views a second, 99th percentile",
            busy_ms := percentile(acks[rate], 0.99),
            "ms",
            calm_ms,
            "beside none",
            target=f"at most {most} times that",
            met=busy_ms <= most * calm_ms,
            remark=_fate(views[rate]),
        )
        for rate, most in MOST_TIMES.items()
    ]


def run(options):
    figures = []
    for form, shared in (("Embedded", False), ("PostgreSQL", True)):
        with site_of(shared=shared) as site:
            figures += asyncio.run(_measure(site, form))
    return figures
