"""The socket loop's way to the database: a few threads that keep their connections open."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

from django.db import connection

from samegrid.infra.isolation import DATABASE_FAULTS

logger = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

_BETWEEN_LOOKS_S = 0.5


def _with_one_retry(job: Callable[[], T]) -> T:
    """A kept connection may have died since its last use, so jobs must be safe to run twice."""
    was_connected = connection.connection is not None
    try:
        return job()
    except DATABASE_FAULTS:
        connection.close()
        if pool := getattr(connection, "pool", None):
            pool.check()  # Or it would find its dead connections one by one, seconds apart.
        if not was_connected:
            raise
    return job()


async def keep_pool_sound() -> None:
    """Once a request has found one dead connection, the others are looked for all at once."""
    pool, dead = getattr(connection, "pool", None), 0
    while pool:
        await asyncio.sleep(_BETWEEN_LOOKS_S)
        if (found := pool.get_stats().get("connections_lost", 0)) > dead:
            dead = found
            await asyncio.to_thread(pool.check)


async def survive(step: Awaitable[T]) -> T | None:
    """For work that comes round again, and whose failure must stop nothing else."""
    try:
        return await step
    except DATABASE_FAULTS as error:
        logger.warning("The database is unavailable: %s", error)
    except Exception:
        logger.exception("Recurring work failed")
    return None


class DatabaseThreads:
    in_all = 0
    """And so how many connections a process keeps for its sockets."""

    def __init__(self, threads: int, name: str) -> None:
        DatabaseThreads.in_all += threads
        self._executor = ThreadPoolExecutor(threads, name)

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(
            self._executor, _with_one_retry, partial(job, *args, **kwargs)
        )


reading = DatabaseThreads(3, "reading")
writing = DatabaseThreads(1, "writing")
"""One thread, so that a socket's arrival and departure are stored in that order."""
moving = DatabaseThreads(1, "moving")
"""For moves alone, so that nothing queues in front of them."""
JUDGING_THREADS = 2
judging = DatabaseThreads(JUDGING_THREADS, "judging")
"""For verdicts, each of which waits for another process."""
