"""Locks on the data folder. The system lets go of one when its process ends, however it ends."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

import click
from django.conf import settings
from django.core.files import locks
from django.db import connection

from samegrid.infra.environment import data_dir


@contextmanager
def folder_lock(name: str, *, wait: bool) -> Iterator[bool]:
    """Gives False if another process has it. A folder that cannot be locked stops nobody."""
    with ExitStack() as stack:
        is_mine = True
        with suppress(OSError):
            file = stack.enter_context((data_dir() / f"{name}.lock").open("ab"))
            is_mine = bool(locks.lock(file, locks.LOCK_EX | (0 if wait else locks.LOCK_NB)))
        yield is_mine


def be_the_only_server() -> None:
    """Until the command ends. With no Redis, two servers would not hear of each other."""
    if connection.vendor != "sqlite" or settings.REDIS_URL:
        return
    if not click.get_current_context().with_resource(folder_lock("server", wait=False)):
        raise click.ClickException(
            f"Samegrid is already serving the data folder {data_dir()}. "
            "Stop that server, or give this one another folder with SAMEGRID_DATA_DIR."
        )
