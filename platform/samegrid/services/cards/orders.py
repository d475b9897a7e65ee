"""Asks a worker for a card. One thread does the asking, so no request waits for the broker."""

import logging
import time
from contextlib import suppress
from queue import Full, Queue
from threading import Lock, Thread

from django.db import transaction

from samegrid.base.languages.choosing import spoken
from samegrid.services.cards.tasks import Subject, draw_card

logger = logging.getLogger(__name__)

_RETRY_S = 1

_waiting: Queue[tuple[Subject, str, str]] = Queue(maxsize=1000)
_sender_started = Lock()


def order_card(subject: Subject, code: str) -> None:
    """After the commit. A card whose order is lost is drawn at its first fetch."""
    order = subject, code, spoken().code

    def enqueue() -> None:
        with suppress(Full):
            _waiting.put_nowait(order)
        if _sender_started.acquire(blocking=False):
            Thread(target=_send_orders, name="card orders", daemon=True).start()

    transaction.on_commit(enqueue, robust=True)


def _send_orders() -> None:
    while True:
        order = _waiting.get()
        if error := _failure_to_send(order):
            logger.warning("Orders for cards are waiting for the broker: %s", error)
            while _failure_to_send(order):
                time.sleep(_RETRY_S)


def _failure_to_send(order: tuple[Subject, str, str]) -> Exception | None:
    try:
        draw_card.apply_async(order, retry=False)
    except Exception as error:  # Each transport has errors of its own.
        return error
    return None
