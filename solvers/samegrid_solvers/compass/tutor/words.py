"""Cells, regions and counts as a player would name them."""

from collections.abc import Sequence
from itertools import groupby
from string import ascii_uppercase

from samegrid_games.game import Cell
from samegrid_solvers.compass.deduction.position import Count
from samegrid_solvers.english import listed
from samegrid_solvers.telling import word_count

POINTS = ("north", "east", "south", "west")
_FEW_WORDS = 11


def letter(region: int) -> str:
    return ascii_uppercase[region]


def named(*regions: int) -> str:
    return f"region{'s' * (len(regions) > 1)} {listed(map(letter, regions))}"


def towards(*counts: Count, joiner: str = "and") -> str:
    return "to the " + listed((POINTS[count.direction] for count in counts), joiner)


def _numbered(noun: str, places: Sequence[int], joiner: str) -> str:
    numbers = [place + 1 for place in places]
    if len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1:
        return f"{noun}s {numbers[0]} to {numbers[-1]}"
    return f"{noun}{'s' * (len(numbers) > 1 and joiner == 'and')} {listed(numbers, joiner)}"


def placed(cells: Sequence[Cell], joiner: str = "and") -> str:
    """Takes cells in row order."""
    rows, cols = zip(*cells, strict=True)
    if len(cells) > 1 and len(set(cols)) == 1:
        return f"column {cols[0] + 1}, {_numbered('row', rows, joiner)}"
    *earlier, last = (
        f"row {row + 1}, {_numbered('column', [col for _, col in line], joiner)}"
        for row, line in groupby(cells, key=lambda cell: cell[0])
    )
    if len(earlier) > 1:
        return f"{'; '.join(earlier)}; {joiner} {last}"
    return f"{earlier[0]}, {joiner} {last}" if earlier else last


def pointed_at(cells: Sequence[Cell]) -> str:
    """In a few words, however many there are."""
    if word_count(text := placed(cells)) <= _FEW_WORDS:
        return text
    return f"{placed(cells[:1])} and the {len(cells) - 1} other marked cells"


def is_brief(cells: Sequence[Cell]) -> bool:
    """Whether a reader can take in the list that `placed` gives."""
    rows, cols = zip(*cells, strict=True)
    return len(set(rows)) <= 2 or len(set(cols)) == 1
