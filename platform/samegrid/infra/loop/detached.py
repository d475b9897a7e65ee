"""Coroutines that nobody awaits."""

import asyncio
import logging
from collections.abc import Coroutine
from contextvars import Context
from typing import Any

logger = logging.getLogger(__name__)

_running: set[asyncio.Task[None]] = set()  # The loop itself holds tasks only weakly.


def _reap(task: asyncio.Task[None]) -> None:
    _running.discard(task)
    if not task.cancelled() and (error := task.exception()):
        logger.error("%s failed", task.get_coro(), exc_info=error)


def detach(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    """Runs in a context of its own, not in that of the request that happened to start it."""
    task = asyncio.create_task(work, context=Context())
    _running.add(task)
    task.add_done_callback(_reap)
    return task
