"""What a move and a socket cost on PostgreSQL and Redis, and what an idle server spends."""

import asyncio
import time
from contextlib import contextmanager

import psutil
import psycopg
from redis import Redis

from tests.benchmarks.field import connected, cpu_seconds, disconnect, running, site_of, until
from tests.benchmarks.figures import Figure
from tests.benchmarks.holding import ack_times
from tests.support.client import solving_moves
from tests.support.site import Site

RACERS, ROOM = 1000, 4
PACED_RACES, ENDS_A_SECOND = 50, 2
WARM_UP_S, SECONDS = 2, 10
FINISHERS, BETWEEN_FINISHES_S = 100, 0.05
_DATABASE_COUNTS = """
SELECT pg_current_xact_id()::text::bigint, tup_inserted + tup_updated + tup_deleted,
       (pg_current_wal_lsn() - '0/0')::bigint, pg_total_relation_size('play_move')
FROM pg_stat_database WHERE datname = current_database()
"""


class _Meters:
    def __init__(self, sites, database, redis):
        self._sites, self._database, self._redis = sites, database, redis

    def read(self):
        """Running totals, by what they count and its unit."""
        postgres = psutil.Process(self._database.info.backend_pid).parent()
        commits, rows, logged, stored = self._database.execute(_DATABASE_COUNTS).fetchone()
        redis = self._redis.info("all")
        sockets = [child for site in self._sites for child in site.children("sockets")]
        return {
            ("CPU of the socket processes", "µs"): cpu_seconds(*sockets) * 1e6,
            ("CPU of PostgreSQL", "µs"): cpu_seconds(*postgres.children()) * 1e6,
            ("CPU of Redis", "µs"): (redis["used_cpu_user"] + redis["used_cpu_sys"]) * 1e6,
            ("commits", "commits"): commits,
            ("rows written", "rows"): rows,
            ("write-ahead log", "bytes"): logged,
            ("stored, with its index", "bytes"): stored,
            ("messages through Redis", "messages"): redis.get("cmdstat_publish", {}).get(
                "calls", 0
            ),
        }

    async def for_a_move(self, racers):
        await ack_times(racers, WARM_UP_S)
        before = self.read()
        moves = len(await ack_times(racers, SECONDS))
        return {key: (total - before[key]) / moves for key, total in self.read().items()}


@contextmanager
def _shares_of_a_core(*sites):
    """A list, which gets the percentage that all of each site's processes used."""
    families, shares = [site.processes() for site in sites], []
    before, began = [cpu_seconds(*family) for family in families], time.monotonic()
    yield shares
    for family, earlier in zip(families, before, strict=True):
        shares.append(100 * (cpu_seconds(*family) - earlier) / (time.monotonic() - began))


async def _idle_share(idle, busy, racers, database):
    """Beside the moves there is due work: computer rivals move, and races run out of time."""
    paced = await connected(busy, running(busy, PACED_RACES, 1, paced=True))
    soon = time.time() + WARM_UP_S
    for number, racer in enumerate(paced[: ENDS_A_SECOND * SECONDS]):
        end = int((soon + number / ENDS_A_SECOND) * 1000)
        database.execute("UPDATE races_race SET ends_at = %s WHERE code = %s", [end, racer.code])
    await ack_times(racers, WARM_UP_S)
    with _shares_of_a_core(idle, busy) as shares:
        await ack_times(racers, SECONDS)
    [ended] = database.execute(
        "SELECT count(*) FROM races_race WHERE state = 'finished'"
    ).fetchone()
    disconnect(paced)
    idle_share, busy_share = shares
    return Figure(
        "CPU of a server with no sockets, which patrols",
        idle_share,
        "% of a core",
        busy_share,
        "the server with all of them",
        target="under 5% of that",
        met=idle_share < 0.05 * busy_share,
        remark=f"{idle_share / busy_share:.1%}; {ended} races ended",
    )


async def _finish_ms(process, racers):
    """Each fourth one also ends its race."""

    def is_answered():
        return all(racer.acknowledged == racer.seq for racer in racers)

    *moves, last = solving_moves(racers[0].attempt)
    for racer in racers:
        racer.socket.on_message = racer.hear
        for move in moves:
            racer.send(move)
    await until(is_answered)
    before = cpu_seconds(process)
    for racer in racers:
        racer.send(last)
        await asyncio.sleep(BETWEEN_FINISHES_S)
    await until(is_answered)
    return (cpu_seconds(process) - before) * 1000 / len(racers)


async def _measure(first, second, database, redis):
    meters, process = _Meters([first, second], database, redis), second.serving("sockets")
    racers = running(second, RACERS, ROOM)
    memory, cpu_s = process.memory_info().rss, cpu_seconds(process)
    await connected(second, racers)
    joining_ms = (cpu_seconds(process) - cpu_s) * 1000 / RACERS
    kilobytes = (process.memory_info().rss - memory) / RACERS / 1000
    together = await meters.for_a_move(racers)
    idle = await _idle_share(first, second, racers, database)
    database.execute("DELETE FROM races_plannedmove")
    disconnect(racers[::2])
    await connected(first, racers[::2])
    apart = await meters.for_a_move(racers)
    disconnect(racers)
    finishers = await connected(second, running(second, FINISHERS, ROOM))
    finish_ms = await _finish_ms(process, finishers)
    disconnect(finishers)
    return [
        idle,
        Figure("A finish: CPU of its socket process", finish_ms, "ms"),
        Figure("A socket: memory", kilobytes, "KB"),
        Figure("A socket: CPU to connect and watch", joining_ms, "ms"),
        *(
            Figure(f"A move: {name}", cost, unit, remark=f"{apart[name, unit]:.3g} if split")
            for (name, unit), cost in together.items()
        ),
    ]


def run(options):
    # The first to start is the patrol, which is the most that a server with no sockets has to do.
    with site_of(shared=True) as first:
        shared = {name: first.environment[name] for name in ("DATABASE_URL", "REDIS_URL")}
        with (
            Site(first.folder, SAMEGRID_RATE_LIMITS="off", **shared) as second,
            psycopg.connect(shared["DATABASE_URL"], autocommit=True) as database,
            Redis.from_url(shared["REDIS_URL"], protocol=2) as redis,
        ):
            return asyncio.run(_measure(first, second, database, redis))
