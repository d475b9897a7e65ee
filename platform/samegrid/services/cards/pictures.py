"""A card's PNG: from the store, from a drawing that is under way, or drawn now."""

import logging
from concurrent.futures import Future
from threading import Lock

from samegrid.base.errors import Unavailable
from samegrid.base.languages.choosing import spoken
from samegrid.base.saying import Text
from samegrid.infra.processes import places
from samegrid.infra.workers import compute
from samegrid.services.cards import store
from samegrid.services.cards.content import Card, digest_of
from samegrid.services.cards.drawing.job import draw

logger = logging.getLogger(__name__)

LONGEST_QUEUE = 32
_QUEUE = "cards being drawn"

_under_way: dict[str, Future[bytes]] = {}
_lock = Lock()


def picture_of(card: Card) -> bytes:
    """In the language that is being spoken."""
    digest = digest_of(card)
    if png := store.read(digest):
        return png
    mine: Future[bytes] = Future()
    with _lock:
        if digest not in _under_way and not places.take(_QUEUE, LONGEST_QUEUE):
            raise Unavailable(Text("Many cards are being drawn. Try again."))
        drawing = _under_way.setdefault(digest, mine)
    if drawing is mine:
        try:
            # Another drawing may have ended since the first look.
            mine.set_result(store.read(digest) or _draw_and_keep(card, digest))
        except Exception as error:
            mine.set_exception(error)
        finally:
            with _lock:
                del _under_way[digest]
            places.give_back(_QUEUE)
    return drawing.result()


def _draw_and_keep(card: Card, digest: str) -> bytes:
    try:
        png = compute.drawing.run(draw, card, spoken().code)
    except OSError as error:
        logger.warning("Cannot draw a card: %s", error)
        raise Unavailable(Text("The card cannot be drawn just now. Try again.")) from None
    store.keep(digest, png)
    return png
