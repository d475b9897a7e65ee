"""`python -m tests.benchmarks.soak [MINUTES]`: 200 racers come and go, and nothing may pile up.

Each room is four new players who race, move once a second, sometimes lose their connection, and
finish or walk away. Two servers and a worker share PostgreSQL and Redis.
"""

import asyncio
import random
import sys
from contextlib import ExitStack
from statistics import median
from time import monotonic

import psycopg
import redis

from tests.benchmarks.field import disconnect, racing, seated, site_of, until
from tests.support.client import solving_moves
from tests.support.site import Site, Worker

ROOMS, ROOM = 50, 4
_SAMPLE_EVERY_S = 5


async def _race(racer, sites, chance):
    for _ in range(chance.randrange(30, 90)):
        await asyncio.sleep(1)
        racer.move()
        if chance.random() < 0.02:
            await until(lambda: racer.acknowledged == racer.seq)
            disconnect([racer])
            await racer.connect(chance.choice(sites).port)
    if chance.random() < 0.8:
        for move in solving_moves(racer.attempt):
            racer.send(move)
    await until(lambda: racer.acknowledged == racer.seq)
    disconnect([racer])


async def _keep_a_room_busy(sites, chance, ends_at, totals):
    await asyncio.sleep(chance.uniform(0, 30))
    while monotonic() < ends_at:
        site = chance.choice(sites)
        racers = await racing(site, await asyncio.to_thread(seated, site, ROOM, ROOM))
        await asyncio.gather(*(_race(racer, sites, chance) for racer in racers))
        totals["racers"] += ROOM
        totals["moves"] += sum(racer.acknowledged for racer in racers)


def _sample(sites, database, broker):
    servers = [child for site in sites for child in site.children()]
    return {
        "servers' MB": sum(site.memory() for site in sites) / 1e6,
        "open files": sum(server.num_fds() for server in servers),
        "threads": sum(server.num_threads() for server in servers),
        "PostgreSQL connections": database.execute(
            "SELECT count(*) FROM pg_stat_activity WHERE backend_type = 'client backend'"
        ).fetchone()[0],
        "Redis connections": len(broker.client_list()),
    }


async def _soak(sites, database, broker, minutes):
    totals, ends_at = {"racers": 0, "moves": 0}, monotonic() + 60 * minutes
    rooms = asyncio.gather(
        *(_keep_a_room_busy(sites, random.Random(n), ends_at, totals) for n in range(ROOMS))
    )

    def report(label, samples):
        medians = (f"{median(each[key] for each in samples):.0f} {key}" for key in samples[0])
        print(f"{label:>10}: {', '.join(medians)}", flush=True)

    report("before", [_sample(sites, database, broker)])
    for minute in range(1, minutes + 1):
        samples = []
        for _ in range(60 // _SAMPLE_EVERY_S):
            await asyncio.sleep(_SAMPLE_EVERY_S)
            samples.append(_sample(sites, database, broker))
        report(f"minute {minute}", samples)
    await rooms
    await asyncio.sleep(_SAMPLE_EVERY_S)
    report("after", [_sample(sites, database, broker)])
    (stored,) = database.execute("SELECT count(*) FROM play_move").fetchone()
    print(f"{totals['racers']:,} racers; {totals['moves']:,} moves acknowledged, {stored:,} stored")
    assert stored == totals["moves"]


def main(minutes=10):
    with ExitStack() as stack:
        first = stack.enter_context(site_of(shared=True, SAMEGRID_POOL_DEPTH="2"))
        settings = first.environment
        second = stack.enter_context(Site(first.folder, **settings))
        stack.enter_context(Worker(first.folder, **settings))
        database = stack.enter_context(psycopg.connect(settings["DATABASE_URL"], autocommit=True))
        broker = stack.enter_context(redis.from_url(settings["REDIS_URL"]))
        asyncio.run(_soak([first, second], database, broker, int(minutes)))
        assert "Traceback" not in second.log, second.log


if __name__ == "__main__":
    main(*sys.argv[1:])
