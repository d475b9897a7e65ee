from collections.abc import Iterable

from typing_extensions import TypedDict

from samegrid.domain.charts.game_json import CellJson
from samegrid.domain.charts.scales import typical_ms
from samegrid.domain.play.models import Attempt
from samegrid.domain.reviews.queries import review_of
from samegrid_solvers.human.review import Mark


class ReviewedMoveJson(TypedDict):
    seq: int
    at_ms: int
    cells: list[CellJson]


class ReviewedStepJson(TypedDict):
    seq: int
    technique: str
    think_ms: int
    """Since the step before, so with any notes, erasing and undoing."""


class ReviewJson(TypedDict):
    typical_ms: int
    held: bool
    mistakes: list[ReviewedMoveJson]
    guesses: list[ReviewedMoveJson]
    """Entries that were right, though they could not yet be reasoned."""
    learn: str | None
    """The technique most worth learning."""
    steps: list[ReviewedStepJson]


def review_json(finish: Attempt) -> ReviewJson:
    review = review_of(finish)
    return {
        "typical_ms": typical_ms(finish.chart, finish.goal),
        "held": finish.held,
        "mistakes": marks_json(review.mistakes),
        "guesses": marks_json(review.guesses),
        "learn": review.learn,
        "steps": [
            {"seq": step.seq, "technique": step.technique, "think_ms": step.think_ms}
            for step in review.steps
        ],
    }


def marks_json(marks: Iterable[Mark]) -> list[ReviewedMoveJson]:
    return [
        {"seq": mark.seq, "at_ms": mark.at_ms, "cells": [list(cell) for cell in mark.cells]}
        for mark in marks
    ]
