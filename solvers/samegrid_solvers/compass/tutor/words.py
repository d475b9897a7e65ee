"""Cells, regions and counts as a player would name them."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from string import ascii_uppercase

from samegrid_games.game import Cell
from samegrid_solvers.compass.ladder.position import Count

POINTS = ("north", "east", "south", "west")


def listed(items: Iterable[object], joiner: str = "and") -> str:
    *earlier, last = map(str, items)
    return f"{', '.join(earlier)} {joiner} {last}" if earlier else last


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def capitalised(text: str) -> str:
    return text[0].upper() + text[1:]


def named(*regions: int) -> str:
    letters = listed(ascii_uppercase[region] for region in regions)
    return f"region{'s' * (len(regions) > 1)} {letters}"


def towards(*counts: Count) -> str:
    return "to the " + listed(POINTS[count.direction] for count in counts)


def _numbered(noun: str, places: Sequence[int], joiner: str) -> str:
    numbers = [place + 1 for place in places]
    if len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1:
        return f"{noun}s {numbers[0]} to {numbers[-1]}"
    return f"{noun}{'s' * (len(numbers) > 1 and joiner == 'and')} {listed(numbers, joiner)}"


def placed(cells: Sequence[Cell], joiner: str = "and") -> str:
    """Cells in row order, gathered by rows or by columns, whichever is shorter."""
    by_rows = [
        f"row {row + 1}, {_numbered('column', [col for _, col in line], joiner)}"
        for row, line in groupby(cells, key=lambda cell: cell[0])
    ]
    by_columns = [
        f"column {col + 1}, {_numbered('row', [row for row, _ in line], joiner)}"
        for col, line in groupby(sorted(cells, key=lambda cell: cell[1]), key=lambda cell: cell[1])
    ]
    *earlier, last = min(by_rows, by_columns, key=len)
    if len(earlier) > 1:
        return f"{'; '.join(earlier)}; {joiner} {last}"
    return f"{earlier[0]}, {joiner} {last}" if earlier else last
