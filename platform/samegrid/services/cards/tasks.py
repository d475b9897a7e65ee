"""Draws a card before anyone fetches it."""

from contextlib import suppress
from typing import Literal, TypeAlias

from samegrid.base.errors import NotFound, Unavailable
from samegrid.infra.workers.app import app
from samegrid.services.cards.pictures import picture_of
from samegrid.services.cards.queries import challenge_card, race_card

Subject: TypeAlias = Literal["challenge", "race"]

_CARDS = {"challenge": challenge_card, "race": race_card}


@app.task
def draw_card(subject: Subject, code: str) -> None:
    with suppress(NotFound, Unavailable):  # Deleted since, or left to its first fetch.
        picture_of(_CARDS[subject](code))
