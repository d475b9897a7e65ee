"""Sends the periodic tasks, from a thread that lives and dies with its worker.

Celery's own choice, a process, would outlive a killed worker and not be replaced if it died.
"""

import logging
from threading import Thread
from typing import Any

from celery.beat import ScheduleEntry, Scheduler, SchedulingError, Service

from samegrid.infra.workers.app import app

logger = logging.getLogger(__name__)


class _Scheduler(Scheduler):
    """Keeps no file, and no connection that could go stale."""

    producer: Any = None

    def apply_entry(self, entry: ScheduleEntry, producer: Any = None) -> None:
        try:
            self.apply_async(entry, advance=False, retry=False)
        except SchedulingError as error:
            logger.warning("A round is skipped: %s", error)


def start() -> None:
    service = Service(app, scheduler_cls=_Scheduler)
    Thread(target=service.start, name="celery beat", daemon=True).start()
