"""Names for the cells and lines of a square grid, counted from 1. None may open a sentence."""

from collections.abc import Sequence
from itertools import groupby

from samegrid_games.game import Cell
from samegrid_games.texts import Counted, Text
from samegrid_solvers.telling import word_count

_FEW_WORDS = 11


def rows_named(rows: Sequence[int]) -> Text:
    """Takes them in order."""
    if _is_run(rows):
        return Text("rows {first} to {last}", first=rows[0] + 1, last=rows[-1] + 1)
    numbers = [row + 1 for row in rows]
    return Text("rows {rows}", rows=numbers) if rows[1:] else Text("row {row}", row=numbers[0])


def columns_named(cols: Sequence[int]) -> Text:
    """Takes them in order."""
    if _is_run(cols):
        return Text("columns {first} to {last}", first=cols[0] + 1, last=cols[-1] + 1)
    if cols[1:]:
        return Text("columns {columns}", columns=[col + 1 for col in cols])
    return Text("column {column}", column=cols[0] + 1)


def placed(cells: Sequence[Cell]) -> Text:
    """Takes cells in row order."""
    rows, cols = zip(*cells, strict=True)
    if len(cells) > 1 and len(set(cols)) == 1:
        return _within(columns_named(cols[:1]), rows_named(rows))
    named, *others = (
        _in_row(row, [col for _, col in line]) for row, line in groupby(cells, lambda cell: cell[0])
    )
    for more in others[:-1]:
        named = Text("list of cells::{cells}; {more}", cells=named, more=more)
    if others:
        return Text("list of cells::{cells}, and {last}", cells=named, last=others[-1])
    return named


def pointed_at(cells: Sequence[Cell]) -> Text:
    """In a few words, however many there are."""
    if word_count(named := placed(cells)) <= _FEW_WORDS:
        return named
    return Counted(
        "{cell} and {count} other marked cell",
        "{cell} and the {count} other marked cells",
        len(cells) - 1,
        cell=placed(cells[:1]),
    )


def _in_row(row: int, cols: Sequence[int]) -> Text:
    if cols[1:]:
        return _within(rows_named([row]), columns_named(cols))
    return Text("row {row}, column {column}", row=row + 1, column=cols[0] + 1)


def _within(line: Text, crossing: Text) -> Text:
    return Text("cells of a row or column::{line}, {crossing}", line=line, crossing=crossing)


def _is_run(places: Sequence[int]) -> bool:
    return len(places) > 2 and places[-1] - places[0] == len(places) - 1
