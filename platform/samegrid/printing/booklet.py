"""PDF booklets: pages of puzzles, then pages of their answer keys."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, product
from typing import Any, NamedTuple

from samegrid.printing.options import LAYOUTS, PAPERS, BookletOptions, check_length
from samegrid.printing.pen import Box, Pen
from samegrid_games.figure import Figure, artist_of
from samegrid_games.game import AnyGame, Solution
from samegrid_games.registry import game_of
from samegrid_solvers.chart import ProvedChart, Recipe

_MARGIN = 44
_GUTTER = 30
_QR_SIDE = 44
_STRIP = _QR_SIDE + 10
"""Under each puzzle, for its number, caption and QR code."""
_KEY_STRIP = 18
_FEW_KEYS, _MANY_KEYS = (2, 3), (3, 4)


class Entry(NamedTuple):
    game: AnyGame
    puzzle: Any
    facts: Mapping[str, Any]
    solution: Solution | None
    """Without one the puzzle has no key."""
    recipe: Recipe | None
    """Without one it has no seed and no QR code."""


class _Page(NamedTuple):
    entries: Sequence[tuple[int, Entry]]
    """Numbered, and all of one game."""
    layout: tuple[int, int]
    has_keys: bool


def booklet_pdf(
    charts: Sequence[ProvedChart], options: BookletOptions, *, keys: bool = True
) -> bytes:
    """Raises ValueError for no charts or too many."""
    entries = []
    for chart in charts:
        game = game_of(chart.puzzle)
        solution = chart.solutions[game.goals[0]] if keys else None
        puzzle = game.read_puzzle(chart.puzzle)
        entries.append(Entry(game, puzzle, chart.facts, solution, chart.recipe))
    return entries_pdf(entries, options)


def entries_pdf(entries: Sequence[Entry], options: BookletOptions) -> bytes:
    check_length(len(entries))
    numbered = list(enumerate(entries, 1))
    solved = [(number, entry) for number, entry in numbered if entry.solution]
    pages = [
        *_pages(numbered, LAYOUTS[options.per_page], has_keys=False),
        *_pages(solved, _FEW_KEYS if len(solved) <= 6 else _MANY_KEYS, has_keys=True),
    ]
    paper = PAPERS[options.paper]
    pen = Pen(paper, ", ".join(dict.fromkeys(entry.game.title for entry in entries)))
    sheet = Box(_MARGIN, _MARGIN, paper[0] - 2 * _MARGIN, paper[1] - 2 * _MARGIN)
    for page_number, page in enumerate(pages, 1):
        body = _frame(pen, sheet, page, f"{page_number} of {len(pages)}")
        for (number, entry), slot in zip(page.entries, _slots(body, *page.layout), strict=False):
            if page.has_keys:
                _key(pen, slot, number, entry)
            else:
                _puzzle(pen, slot, number, entry, options)
        pen.end_page()
    return pen.finish()


def _pages(
    numbered: Sequence[tuple[int, Entry]], layout: tuple[int, int], *, has_keys: bool
) -> Iterator[_Page]:
    room = layout[0] * layout[1]
    for _, group in groupby(numbered, lambda item: item[1].game):
        entries = list(group)
        for start in range(0, len(entries), room):
            yield _Page(entries[start : start + room], layout, has_keys)


def _frame(pen: Pen, sheet: Box, page: _Page, folio: str) -> Box:
    """Draws the head and the foot, and returns the room between them."""
    game = page.entries[0][1].game
    baseline = sheet.top + 16
    width = pen.write((sheet.left, baseline), game.title, 22, bold=True)
    pen.write((sheet.right, baseline), "Samegrid", 11, bold=True, align="right")
    pen.rule(sheet.left, sheet.right, baseline + 9, 1)
    if page.has_keys:
        pen.write((sheet.left + width + 7, baseline), "answers", 22)
    else:
        pen.paragraph((sheet.left, baseline + 24), artist_of(game).rules, 9.5, sheet.width)
        if any(entry.recipe for _, entry in page.entries):
            pen.write((sheet.left, sheet.bottom + 10), "Scan a code to play its puzzle.", 8)
    pen.write((sheet.right, sheet.bottom + 10), folio, 8, align="right")
    top = baseline + (32 if page.has_keys else 56)
    return Box(sheet.left, top, sheet.width, sheet.bottom - 10 - top)


def _slots(body: Box, columns: int, rows: int) -> Iterator[Box]:
    gap = 2 * _GUTTER / rows
    width = (body.width + _GUTTER) / columns
    height = (body.height + gap) / rows
    for row, column in product(range(rows), range(columns)):
        yield Box(
            body.left + column * width, body.top + row * height, width - _GUTTER, height - gap
        )


def _stage(slot: Box, strip: float) -> Box:
    """The square for a figure, which with the strip under it is centred in the slot."""
    side = min(slot.width, slot.height - strip)
    left, top = (slot.width - side) / 2, (slot.height - strip - side) / 2
    return Box(slot.left + left, slot.top + top, side, side)


def _draw(pen: Pen, figure: Figure, stage: Box) -> None:
    scale = stage.width / max(figure.width, figure.height)
    width, height = scale * figure.width, scale * figure.height
    left, top = (stage.width - width) / 2, (stage.height - height) / 2
    pen.figure(figure, Box(stage.left + left, stage.top + top, width, height))


def _puzzle(pen: Pen, slot: Box, number: int, entry: Entry, options: BookletOptions) -> None:
    artist = artist_of(entry.game)
    stage = _stage(slot, _STRIP)
    _draw(pen, artist.draw(entry.puzzle, None), stage)
    top = stage.bottom + _STRIP - _QR_SIDE
    pen.write((stage.left, top + 13), str(number), 18, bold=True)
    pen.write((stage.left, top + 28), artist.caption(entry.puzzle, entry.facts), 8.5)
    if entry.recipe:
        pen.write((stage.left, top + 40), f"Seed {entry.recipe.seed}", 8.5)
        code = Box(stage.right - _QR_SIDE, top, _QR_SIDE, _QR_SIDE)
        pen.qr_code(options.play_url(entry.recipe), code)


def _key(pen: Pen, slot: Box, number: int, entry: Entry) -> None:
    stage = _stage(slot, _KEY_STRIP)
    _draw(pen, artist_of(entry.game).draw(entry.puzzle, entry.solution), stage)
    baseline = stage.bottom + _KEY_STRIP - 3
    pen.write((stage.left, baseline), str(number), 11, bold=True)
    if entry.recipe:
        pen.write((stage.right, baseline), f"Seed {entry.recipe.seed}", 8, align="right")
