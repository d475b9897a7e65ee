"""PDF booklets: pages of puzzles, then of their answers, in the language being spoken."""

from collections.abc import Iterator, Sequence
from itertools import groupby, product
from typing import NamedTuple

from samegrid.base.saying import say
from samegrid.printing.exercise import Exercise, draw_key, draw_puzzle
from samegrid.printing.options import LAYOUTS, PAPERS, BookletOptions, check_length
from samegrid.printing.pen import Box, Pen
from samegrid_games.registry import artist_of, game_of
from samegrid_solvers.chart import ProvedChart

_MARGIN = 44
_GUTTER = 36
_MOST_FOR_RULES = 54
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
    pen = Pen(paper, " · ".join(dict.fromkeys(say(each.game.said_title) for each in exercises)))
    sheet = Box(_MARGIN, _MARGIN, paper[0] - 2 * _MARGIN, paper[1] - 2 * _MARGIN)
    for page_number, page in enumerate(pages, 1):
        folio = say("Page {page} of {pages}", page=page_number, pages=len(pages))
        body = _frame(pen, sheet, page, folio)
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
    title = say("{game} answers", game=game.said_title) if page.has_keys else say(game.said_title)
    pen.write((sheet.left, baseline), title, 22, bold=True, room=sheet.width - 70)
    pen.write((sheet.right, baseline), "Samegrid", 11, bold=True, align="end")
    pen.rule(sheet.left, sheet.right, baseline + 9, 1)
    top = baseline + 32
    if not page.has_keys:
        rules = say(artist_of(game).rules)
        room = Box(sheet.left, baseline + 14.5, sheet.width, _MOST_FOR_RULES)
        top += max(28, pen.paragraphs(room, [rules], 9.5))
        if any(exercise.recipe for _, exercise in page.exercises):
            pen.write((sheet.left, sheet.bottom + 10), say("Scan a code to play its puzzle."), 8)
    pen.write((sheet.right, sheet.bottom + 10), folio, 8, align="end")
    return Box(sheet.left, top, sheet.width, sheet.bottom - 10 - top)


def _slots(body: Box, columns: int, rows: int) -> Iterator[Box]:
    gap = 2 * _GUTTER / rows
    width = (body.width + _GUTTER) / columns
    height = (body.height + gap) / rows
    for row, column in product(range(rows), range(columns)):
        yield Box(
            body.left + column * width, body.top + row * height, width - _GUTTER, height - gap
        )
