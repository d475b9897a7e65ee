"""Draws a card before anyone fetches it."""

from contextlib import suppress
from typing import Literal, TypeAlias

from samegrid.base.errors import NotFound, Unavailable
from samegrid.base.languages.choosing import language_named, speaking
from samegrid.infra.workers.app import app
from samegrid.services.cards.pictures import picture_of
from samegrid.services.cards.queries import challenge_card, race_card

Subject: TypeAlias = Literal["challenge", "race"]

_CARDS = {"challenge": challenge_card, "race": race_card}


@app.task
def draw_card(subject: Subject, code: str, language: str = "en") -> None:
    # Deleted since, or left to its first fetch.
    with speaking(language_named(language)), suppress(NotFound, Unavailable):
        picture_of(_CARDS[subject](code))
