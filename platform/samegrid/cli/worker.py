import logging
import os

import click
from celery.signals import worker_ready
from django.conf import settings
from django.db import connection

from samegrid.cli.site import migrate, set_up_django, warn_if_uncompiled

_NICENESS = 10  # A server on the same machine comes first.


@click.command()
@click.option("--processes", type=click.IntRange(1), default=1, help="Tasks to run at once.")
def command(processes: int) -> None:
    """Run background tasks for a site that has Redis."""
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    set_up_django()
    logging.captureWarnings(True)  # Celery warns as it starts, before it has set up its log.
    if not settings.REDIS_URL:
        raise click.ClickException("Set REDIS_URL. Without it, `samegrid serve` runs the tasks.")
    warn_if_uncompiled()
    migrate()
    # These read the settings as they load.
    from samegrid.infra.workers import timetable
    from samegrid.infra.workers.app import app

    if hasattr(connection, "close_pool"):
        connection.close_pool()  # A forked process must not inherit open connections.
    worker_ready.connect(lambda **_: timetable.start(), weak=False)
    app.worker_main(
        [
            "--quiet",
            "worker",
            f"--concurrency={processes}",
            "--without-gossip",
            "--without-heartbeat",
            "--without-mingle",
        ]
    )
