"""PDF booklets: pages of puzzles, then pages of their answer keys."""

from collections.abc import Iterator, Sequence
from itertools import groupby, product
from typing import NamedTuple

from samegrid.printing.exercise import Exercise, draw_key, draw_puzzle
from samegrid.printing.options import LAYOUTS, PAPERS, BookletOptions, check_length
from samegrid.printing.pen import Box, Pen
from samegrid_games.registry import artist_of, game_of
from samegrid_solvers.chart import ProvedChart

_MARGIN = 44
_GUTTER = 36
_FEW_KEYS, _MANY_KEYS = (2, 3), (3, 4)


class _Page(NamedTuple):
    exercises: Sequence[tuple[int, Exercise]]
    """Numbered, and all of one game."""
    layout: tuple[int, int]
    has_keys: bool


def booklet_pdf(
    charts: Sequence[ProvedChart], options: BookletOptions, *, keys: bool = True
) -> bytes:
    """Raises ValueError for no charts or too many."""
    exercises = []
    for chart in charts:
        game = game_of(chart.puzzle)
        solution = chart.solutions[game.goals[0]] if keys else None
        puzzle = game.read_puzzle(chart.puzzle)
        exercises.append(
            Exercise(game, puzzle, chart.facts, solution, chart.recipe, chart.difficulty)
        )
    return exercises_pdf(exercises, options)


def exercises_pdf(exercises: Sequence[Exercise], options: BookletOptions) -> bytes:
    check_length(len(exercises))
    numbered = list(enumerate(exercises, 1))
    solved = [(number, exercise) for number, exercise in numbered if exercise.solution]
    pages = [
        *_pages(numbered, LAYOUTS[options.per_page], has_keys=False),
        *_pages(solved, _FEW_KEYS if len(solved) <= 6 else _MANY_KEYS, has_keys=True),
    ]
    paper = PAPERS[options.paper]
    pen = Pen(paper, ", ".join(dict.fromkeys(exercise.game.title for exercise in exercises)))
    sheet = Box(_MARGIN, _MARGIN, paper[0] - 2 * _MARGIN, paper[1] - 2 * _MARGIN)
    for page_number, page in enumerate(pages, 1):
        body = _frame(pen, sheet, page, f"{page_number} of {len(pages)}")
        for (number, exercise), slot in zip(
            page.exercises, _slots(body, *page.layout), strict=False
        ):
            if page.has_keys:
                draw_key(pen, slot, number, exercise)
            else:
                draw_puzzle(pen, slot, number, exercise, options)
        pen.end_page()
    return pen.finish()


def _pages(
    numbered: Sequence[tuple[int, Exercise]], layout: tuple[int, int], *, has_keys: bool
) -> Iterator[_Page]:
    room = layout[0] * layout[1]
    for _, group in groupby(numbered, lambda item: item[1].game):
        exercises = list(group)
        for start in range(0, len(exercises), room):
            yield _Page(exercises[start : start + room], layout, has_keys)


def _frame(pen: Pen, sheet: Box, page: _Page, folio: str) -> Box:
    """Draws the head and the foot, and returns the room between them."""
    game = page.exercises[0][1].game
    baseline = sheet.top + 16
    width = pen.write((sheet.left, baseline), game.title, 22, bold=True)
    pen.write((sheet.right, baseline), "Samegrid", 11, bold=True, align="right")
    pen.rule(sheet.left, sheet.right, baseline + 9, 1)
    if page.has_keys:
        pen.write((sheet.left + width + 7, baseline), "answers", 22)
    else:
        pen.paragraph((sheet.left, baseline + 24), artist_of(game).rules, 9.5, sheet.width)
        if any(exercise.recipe for _, exercise in page.exercises):
            pen.write((sheet.left, sheet.bottom + 10), "Scan a code to play its puzzle.", 8)
    pen.write((sheet.right, sheet.bottom + 10), folio, 8, align="right")
    top = baseline + (32 if page.has_keys else 60)
    return Box(sheet.left, top, sheet.width, sheet.bottom - 10 - top)


def _slots(body: Box, columns: int, rows: int) -> Iterator[Box]:
    gap = 2 * _GUTTER / rows
    width = (body.width + _GUTTER) / columns
    height = (body.height + gap) / rows
    for row, column in product(range(rows), range(columns)):
        yield Box(
            body.left + column * width, body.top + row * height, width - _GUTTER, height - gap
        )
