import logging
import time
from concurrent.futures import ThreadPoolExecutor
from enum import Enum, auto
from http import HTTPStatus
from http.client import HTTPException

from samegrid.base.encoding import encode
from samegrid.base.errors import BadInput
from samegrid.base.languages.choosing import language_named
from samegrid.domain.push import outbox
from samegrid.domain.push.actions import unsubscribe
from samegrid.domain.push.models import Push
from samegrid.infra.workers.app import every
from samegrid.services.push.messages import message_of
from samegrid.services.push.posting import post

logger = logging.getLogger(__name__)

_AT_ONCE = 32
_ROUND_S = 3
"""No batch is begun after this, so that other tasks get their turn."""


class _Outcome(Enum):
    SETTLED = auto()
    TRY_AGAIN = auto()
    GONE = auto()


@every(seconds=5, from_the_start=False)
def send_pushes() -> None:
    ends_at = time.monotonic() + _ROUND_S
    with ThreadPoolExecutor(_AT_ONCE, "push") as threads:
        while time.monotonic() < ends_at and outbox.any_due():
            if not (claimed := outbox.claim_due(_AT_ONCE)):
                return  # Another worker has them.
            pushes = outbox.sift(claimed)
            for push, outcome in zip(pushes, threads.map(_send_alone, pushes), strict=True):
                if outcome is _Outcome.GONE:
                    unsubscribe(push.subscription_id)
                elif outcome is _Outcome.SETTLED:
                    outbox.settle(push)


def _send_alone(push: Push) -> _Outcome:
    """Makes no query, since it runs in a thread that has no connection."""
    try:
        return _send(push)
    except BadInput:  # Its service has been taken off the list.
        return _Outcome.GONE
    except (OSError, HTTPException) as error:
        logger.warning("A push is left for later. Its service cannot be reached: %r", error)
    except Exception:
        logger.exception("The push of item %s failed", push.item_id)
    return _Outcome.TRY_AGAIN


def _send(push: Push) -> _Outcome:
    if (address := push.subscription.address) is None:
        # The subscription is kept, since it may be this worker that has the wrong key.
        logger.warning("A push is dropped: its browser subscribed under another secret key.")
        return _Outcome.SETTLED
    status = post(
        address,
        encode(message_of(push.item, language_named(push.subscription.language))).encode(),
        ttl_s=max(0, outbox.time_left_ms(push.item) // 1000),
        is_urgent=push.item.kind in outbox.URGENT_KINDS,
    )
    if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
        return _Outcome.GONE
    if status >= HTTPStatus.MULTIPLE_CHOICES:
        logger.warning("%s answered a push with %s.", address.host_and_path()[0], status)
    is_busy = status == HTTPStatus.TOO_MANY_REQUESTS or status >= HTTPStatus.INTERNAL_SERVER_ERROR
    return _Outcome.TRY_AGAIN if is_busy else _Outcome.SETTLED
