"""An exercise is one puzzle in a booklet: its figure, number, caption and QR code."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from samegrid.base.difficulties import written_grade, written_seed
from samegrid.printing.captions import labels_of
from samegrid.printing.options import BookletOptions
from samegrid.printing.pen import Box, Pen
from samegrid_games.figure import Figure
from samegrid_games.game import AnyGame, Solution
from samegrid_games.registry import artist_of
from samegrid_solvers.chart import Recipe

_LARGEST_FIGURE = 450
_QR_SIDE = 46
_STRIP = _QR_SIDE + 11
"""Under or beside a puzzle, for all that goes with it."""
_KEY_STRIP, _KEY_NUMBER = 18, 26
_DIGIT = 11
"""The width of one in a puzzle's number."""
_OVERHANG = 20
"""How far a long seed may run into the gutter."""


class Exercise(NamedTuple):
    game: AnyGame
    puzzle: Any
    facts: Mapping[str, Any]
    solution: Solution | None
    """Without one the puzzle has no key."""
    recipe: Recipe | None
    """Without one it has no seed and no QR code."""
    difficulty: str | None = None


def draw_puzzle(
    pen: Pen, slot: Box, number: int, exercise: Exercise, options: BookletOptions
) -> None:
    artist = artist_of(exercise.game)
    notes = labels_of(exercise.game, exercise.puzzle, exercise.facts)
    if exercise.difficulty:
        notes.append(written_grade(exercise.difficulty))
    if slot.width > slot.height:
        stage = _stage(slot, beside=_STRIP)
        left, top = stage.right + _STRIP - _QR_SIDE, stage.top
        code = Box(left, stage.bottom - _QR_SIDE, _QR_SIDE, _QR_SIDE)
        room = Box(left, top + 21, slot.right - left + _OVERHANG, code.top - top - 24)
    else:
        stage = _stage(slot, below=_STRIP)
        left, top = stage.left, stage.bottom + _STRIP - _QR_SIDE
        code = Box(stage.right - _QR_SIDE, top, _QR_SIDE, _QR_SIDE)
        indent = 9 + _DIGIT * len(str(number))
        room = Box(left + indent, top, code.left - left - indent - 6, _QR_SIDE)
        notes = [" · ".join(notes)]
    _draw(pen, artist.draw(exercise.puzzle, None), stage)
    pen.write((left, top + 13), str(number), 18, bold=True)
    if exercise.recipe:
        notes.append(written_seed(exercise.recipe))
        pen.qr_code(options.play_url(exercise.recipe), code)
    pen.paragraphs(room, notes, 8.5)


def draw_key(pen: Pen, slot: Box, number: int, exercise: Exercise) -> None:
    stage = _stage(slot, below=_KEY_STRIP)
    _draw(pen, artist_of(exercise.game).draw(exercise.puzzle, exercise.solution), stage)
    baseline = stage.bottom + _KEY_STRIP - 3
    pen.write((stage.left, baseline), str(number), 11, bold=True)
    if exercise.recipe:
        seed, room = written_seed(exercise.recipe), stage.width - _KEY_NUMBER
        pen.write((stage.right, baseline), seed, 8, align="end", room=room)


def _stage(slot: Box, *, below: float = 0, beside: float = 0) -> Box:
    """The square for a figure, which together with its strip is centred in the slot."""
    width, height = slot.width - beside, slot.height - below
    side = min(width, height, _LARGEST_FIGURE)
    return Box(slot.left + (width - side) / 2, slot.top + (height - side) / 2, side, side)


def _draw(pen: Pen, figure: Figure, stage: Box) -> None:
    scale = stage.width / max(figure.width, figure.height)
    width, height = scale * figure.width, scale * figure.height
    left, top = (stage.width - width) / 2, (stage.height - height) / 2
    pen.figure(figure, Box(stage.left + left, stage.top + top, width, height))
