"""Draws a card before anyone fetches it."""

from contextlib import suppress

from samegrid.background.app import app
from samegrid.cards.orders import Subject
from samegrid.cards.pictures import picture_of
from samegrid.cards.queries import challenge_card, race_card
from samegrid.errors import NotFound, Unavailable

_CARDS = {"challenge": challenge_card, "race": race_card}


@app.task
def draw_card(subject: Subject, code: str) -> None:
    with suppress(NotFound, Unavailable):  # Deleted since, or left to its first fetch.
        picture_of(_CARDS[subject](code))
