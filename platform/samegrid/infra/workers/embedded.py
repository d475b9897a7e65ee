"""A Celery worker and its timetable as threads of the server, for a site with no Redis."""

import logging
from threading import Timer

from samegrid.infra.workers import timetable
from samegrid.infra.workers.app import app

_DELAY_S = 1
"""The first page comes before the first round of tasks."""


def _work() -> None:
    # A round that expired behind a slow one is routine: the next does its work.
    logging.getLogger("celery.worker").setLevel(logging.ERROR)
    worker = app.WorkController(
        pool_cls="solo",
        concurrency=1,
        without_heartbeat=True,
        without_mingle=True,
        without_gossip=True,
    )
    timetable.start()
    worker.start()


def start() -> None:
    worker = Timer(_DELAY_S, _work)
    worker.name, worker.daemon = "celery worker", True
    worker.start()
