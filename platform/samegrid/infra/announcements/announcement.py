"""An announcement is stored with the change that it tells of, as a row for each listener.

Each listener runs straight after that commit, in a transaction of its own, exactly once. What a
crash or a failure leaves behind is delivered later, so no listener can fail the one who announced.
"""

import logging
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import TypeAlias

from django.db import DatabaseError, InterfaceError, OperationalError, transaction
from django.db.models import QuerySet

from samegrid.base import clock
from samegrid.infra.announcements.models import Delivery

logger = logging.getLogger(__name__)

Listener: TypeAlias = Callable[[str], None]

_LONGEST_WAIT_S = 3600

_listeners: dict[str, Listener] = {}


class Announcement:
    def __init__(self) -> None:
        self._names: list[str] = []

    def listener(self, name: str) -> Callable[[Listener], Listener]:
        """The name is stored in rows that may outlast an upgrade, so it never changes."""

        def register(listener: Listener) -> Listener:
            if name in _listeners:
                raise ValueError(f"Two listeners are called {name!r}.")
            _listeners[name] = listener
            self._names.append(name)
            return listener

        return register

    def announce(self, subject: str) -> None:
        """In the transaction that makes the change."""
        rows = [
            Delivery(listener=name, subject=subject, due_at=clock.now()) for name in self._names
        ]
        transaction.on_commit(partial(_deliver, Delivery.objects.bulk_create(rows)))

    def catch_up(self, subject: str) -> None:
        """For a reader, outside a transaction, who must not see the change without its sequel."""
        _deliver(_due().filter(listener__in=self._names, subject=subject))

    def unheard(self) -> QuerySet[Delivery, str]:
        """The subjects that some listener has yet to hear of."""
        return Delivery.objects.filter(listener__in=self._names).values_list("subject", flat=True)


def deliver_due() -> None:
    _deliver(_due())


def _due() -> QuerySet[Delivery]:
    return Delivery.objects.filter(due_at__lte=clock.now()).order_by("id")


def _deliver(deliveries: Iterable[Delivery]) -> None:
    for delivery in deliveries:
        row = Delivery.objects.filter(id=delivery.id)
        try:
            with transaction.atomic():
                if row.delete()[0]:  # Whoever else tries waits here, and then finds nothing.
                    _listeners[delivery.listener](delivery.subject)
        except Exception as error:
            _log_failure(delivery, error)
            wait_s = min(2**delivery.failures, _LONGEST_WAIT_S)
            with suppress(DatabaseError, InterfaceError):
                row.update(failures=delivery.failures + 1, due_at=clock.now() + wait_s * 1000)


def _log_failure(delivery: Delivery, error: Exception) -> None:
    what = f"{delivery.listener!r} for {delivery.subject} is left for later"
    if isinstance(error, OperationalError | InterfaceError):
        logger.warning("%s. The database says: %s", what, error)
    else:
        logger.error(what, exc_info=error)
