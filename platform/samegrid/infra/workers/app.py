"""The Celery application. Tasks take their work from rows, so a lost or doubled one is safe."""

import logging
import os
from collections.abc import Callable
from datetime import UTC, datetime
from time import monotonic
from typing import Any

from celery import Celery, Task
from django.conf import settings
from django.db import InterfaceError, OperationalError

from samegrid.infra.processes.errands import Errands

logger = logging.getLogger(__name__)

_PATIENCE_S = 5

_worker: Errands | None = None


def leave_to(worker: Errands) -> None:
    """With no Redis, the queue of tasks is in the memory of the one process that runs them."""
    global _worker
    _worker = worker


def _send_task(name: str, args: Any, kwargs: Any) -> None:
    app.tasks[name].apply_async(*args, **kwargs)


class _Task(Task):  # type: ignore[type-arg]
    def apply_async(self, *args: Any, **kwargs: Any) -> Any:
        if _worker is None:
            return super().apply_async(*args, **kwargs)
        until = monotonic() + _PATIENCE_S
        return _worker.ask(_send_task, self.name, args, kwargs, give_up=lambda: monotonic() > until)

    def __call__(self, *args: Any, **kwargs: Any) -> None:
        try:
            self.run(*args, **kwargs)
        except (OperationalError, InterfaceError) as error:
            logger.warning("%s is left for later. The database says: %s", self.name, error)


def _broker() -> dict[str, Any]:
    if not settings.REDIS_URL:
        return {"broker_url": "memory://localhost/"}
    from samegrid.infra.redis_address import celery_settings  # Redis's client is slow to import.

    # Or a Redis whose machine has vanished would be waited for without end.
    patience = {"socket_connect_timeout": 5, "socket_timeout": 20, "socket_keepalive": True}
    return celery_settings(settings.REDIS_URL, patience)


os.environ.setdefault("CELERY_SKIP_CHECKS", "1")  # They would load every route into a worker.
app: "Celery[Any]" = Celery("samegrid", task_cls=_Task)
app.conf.update(
    _broker(),
    broker_connection_max_retries=None,
    broker_connection_retry_on_startup=True,
    broker_channel_error_retry=True,
    task_ignore_result=True,
    worker_cancel_long_running_tasks_on_connection_loss=True,
    worker_disable_prefetch=bool(settings.REDIS_URL),  # Or a busy worker keeps an idle one's task.
    worker_enable_remote_control=False,
    worker_hijack_root_logger=False,
    worker_prefetch_multiplier=1,
    beat_schedule={},
)


def every(
    *, seconds: int, from_the_start: bool
) -> "Callable[[Callable[[], None]], Task[[], None]]":
    """Makes a periodic task. A round that has waited until after the next is dropped."""

    def register(work: Callable[[], None]) -> "Task[[], None]":
        task: Task[[], None] = app.task(work)
        app.conf.beat_schedule[task.name] = {
            "task": task.name,
            "schedule": seconds,
            "options": {"expires": seconds * 2},
            "last_run_at": datetime.fromtimestamp(0, UTC) if from_the_start else None,
        }
        return task

    return register
