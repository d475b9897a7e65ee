"""The Celery application. Tasks take their work from rows, so a lost or doubled one is safe."""

from celery import Celery
from django.conf import settings

STOCKING_INTERVAL_S = 5
DAILIES_INTERVAL_S = 600

app = Celery(
    "samegrid", include=["samegrid.cards.tasks", "samegrid.charts.tasks", "samegrid.dailies.tasks"]
)
app.conf.update(
    broker_url=settings.REDIS_URL or "memory://localhost/",
    broker_connection_max_retries=None,
    broker_connection_retry_on_startup=True,
    task_ignore_result=True,
    worker_hijack_root_logger=False,
    worker_prefetch_multiplier=1,
    beat_scheduler="celery.beat:Scheduler",  # Keeps no file of its own.
    beat_schedule={
        "stock the pool": {
            "task": "samegrid.charts.tasks.stock_pool",
            "schedule": STOCKING_INTERVAL_S,
            "options": {"expires": STOCKING_INTERVAL_S * 2},
        },
        "make the dailies": {
            "task": "samegrid.dailies.tasks.make_dailies",
            "schedule": DAILIES_INTERVAL_S,
            "options": {"expires": DAILIES_INTERVAL_S},
        },
    },
)
