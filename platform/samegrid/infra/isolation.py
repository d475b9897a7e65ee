"""Keeps one bad row from hurting the rest of a batch."""

import logging
from collections.abc import Callable, Iterable
from typing import TypeVar

from django.db import DatabaseError, InterfaceError, connection, transaction

from samegrid.base.errors import Stopping

logger = logging.getLogger(__name__)

T = TypeVar("T")

DATABASE_FAULTS = (DatabaseError, InterfaceError)


def require_database() -> None:
    """Tells an outage, which raises here too, from a fault that only some rows cause."""
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SELECT 1")


def for_each_alone(items: Iterable[T], work: Callable[[T], object]) -> None:
    """An item that fails is logged, and the others are still done. An outage is raised."""
    for item in items:
        try:
            work(item)
        except Stopping:
            return
        except Exception:
            require_database()
            logger.exception("%s failed for %s", work.__qualname__, item)
