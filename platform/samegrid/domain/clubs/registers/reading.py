"""Finds the names in a register's rows. Where they can be read in several ways, it gives each."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

from typing_extensions import TypedDict

from samegrid.base.errors import BadInput
from samegrid.base.saying import Counted, Text
from samegrid.domain.clubs.registers.cells import (
    Row,
    bare,
    could_be_name,
    in_spoken_order,
    is_unspaced,
    joined,
    rows_in,
)
from samegrid.domain.clubs.registers.words import (
    has_title_word,
    heading_of,
    headings_of,
    is_other_heading,
    is_total,
)
from samegrid.domain.players.names import MAX_NAME_LENGTH

_MOST_ROWS = 600
_MOST_NAME_COLUMNS = 3
_LONGEST_PREAMBLE = 10


class ReadNameJson(TypedDict):
    name: str
    shortened_from: str | None


class ReadingJson(TypedDict):
    names: list[ReadNameJson]
    left_out: list[str]
    """The lines that gave no name: titles, headings, totals."""


class RegisterJson(TypedDict):
    readings: list[ReadingJson]
    """The likeliest first. If there are several, the teacher must choose."""


def read_register(text: str) -> RegisterJson:
    rows = rows_in(text)
    if len(rows) > _MOST_ROWS:
        raise BadInput(
            Counted(
                "That list has {count} line. Paste up to {most} at a time.",
                "That list has {count} lines. Paste up to {most} at a time.",
                len(rows),
                most=_MOST_ROWS,
            )
        )
    readings: list[ReadingJson] = []
    for by_row in _ways_to_read(rows, has_commas=", " in text and "\t" not in text):
        names = [_fitted(name) for found in by_row for name in found]
        if names and all(names != other["names"] for other in readings):
            unread = (row for row, found in zip(rows, by_row, strict=True) if not found)
            left_out = [", ".join(filter(None, row)) for row in unread]
            readings.append({"names": names, "left_out": left_out})
    if not readings:
        raise BadInput(Text("There are no names in that. Paste one pupil on each line."))
    return {"readings": readings}


def _ways_to_read(rows: list[Row], *, has_commas: bool) -> Iterator[list[list[str]]]:
    """Each is the names that every row gives."""
    header_at = next((at for at, row in enumerate(rows[:_LONGEST_PREAMBLE]) if _is_header(row)), -1)
    # "Pupils" above a wider table is its title, and says nothing of its columns.
    while 0 <= header_at < len(rows) - 1 and _is_header(rows[header_at + 1]):
        header_at += 1
    body = [[] if at <= header_at or _is_aside(row) else row for at, row in enumerate(rows)]
    header = rows[header_at] if header_at >= 0 else []
    if header and (len(header) > 1 or all(len(row) <= 1 for row in body)):
        if len(header) > 1:  # A note under the table is one cell, in the first column.
            body = [row if len(row) > 1 else [] for row in body]
        ways = _headed_columns(header)
    else:
        body = _without_titles(body)
        ways = _likely_columns([row for row in body if row], is_family_first=has_commas)
    every_cell = [[in_spoken_order(cell) for cell in row if could_be_name(cell)] for row in body]
    if sum(map(bool, body)) == 1 and not header:
        yield every_cell
        if sum(map(len, every_cell)) > 2:
            return
    for columns in ways:
        yield [_name_in(row, columns) for row in body]
    if len(ways) > 1 and not header:
        yield every_cell


def _is_header(row: Row) -> bool:
    """A pupil can be called Child or Elev, so one such word must have no name beside it."""
    cells = [cell for cell in row if cell]
    headings = sum(bool(heading_of(cell)) or is_other_heading(cell) for cell in cells)
    if not any(map(heading_of, cells)) or any(cell.isdigit() for cell in cells[:1]):
        return False
    return headings > 1 or len(cells) != 2 or not all(map(could_be_name, cells)) or _says_name(row)


def _says_name(row: Row) -> bool:
    headings = (cell.casefold() for cell in row if heading_of(cell))
    return any("name" in each or "nom" in each or not each.isascii() for each in headings)


def _is_aside(row: Row) -> bool:
    """A header that is repeated on a later page, a title or a total."""
    cells = [cell for cell in row if cell]
    if len(cells) > 1:
        return (len(cells) == 2 and is_total(cells[0])) or (
            _is_header(row) and sum(bool(heading_of(c)) or is_other_heading(c) for c in cells) > 1
        )
    text = cells[0]
    is_heading = bool(heading_of(text))
    return is_heading or ":" in bare(text) or text.startswith("# ") or has_title_word(bare(text))


def _without_titles(rows: list[Row]) -> list[Row]:
    """Those at the top that are unlike the rest: much narrower, or alone in having a number or in
    having none."""
    filled = [row for row in rows if row]
    if len(filled) < 3:
        return rows
    usual = Counter(map(_shape, filled)).most_common(1)[0][0]
    kept = list(rows)
    for at, row in enumerate(rows[:_LONGEST_PREAMBLE]):
        if not row:
            continue
        (is_wide, has_digit), (usually_wide, usually_has_digit) = _shape(row), usual
        is_unlike = has_digit != usually_has_digit and (has_digit != is_wide)
        if not (is_unlike or (usually_wide and not is_wide and has_title_word(f"{row[0]}:"))):
            break
        kept[at] = []
    return kept


def _shape(row: Row) -> tuple[bool, bool]:
    cells = [cell for cell in row if cell]
    return len(cells) > 1, any(char.isdigit() for cell in cells for char in bare(cell))


def _headed_columns(header: Row) -> list[tuple[int, ...]]:
    """Each way is one column of whole names, or the given name's and the family name's."""
    headings = headings_of(header)
    given, family, whole = (
        [at for at, heading in enumerate(headings) if heading == kind]
        for kind in ("given", "family", "name")
    )
    if given and family:
        return [(at, family[0]) for at in given]
    if whole and given:  # As in "Name" and "Vorname", unless the one holds the other.
        return [(given[0], whole[0])]
    if whole and family:
        return [(whole[0], family[0])]
    return [(at,) for at in whole or given or family]


def _likely_columns(rows: Sequence[Row], *, is_family_first: bool) -> list[tuple[int, ...]]:
    width = max(map(len, rows), default=0)
    columns = {
        at: [bare(row[at]) for row in rows if at < len(row) and row[at]] for at in range(width)
    }
    worded = [
        at for at, cells in columns.items() if 2 * sum(map(could_be_name, cells)) > len(cells)
    ]
    likely = [at for at in worded if _holds_names(columns[at], len(rows))] or worded
    likely = likely[:_MOST_NAME_COLUMNS]
    pairs = [way for pair in combinations(likely, 2) for way in (pair, pair[::-1])]
    if is_family_first:
        pairs = [way[::-1] for way in pairs]
    alone = [(at,) for at in likely]
    has_whole_names = any(
        2 * sum(" " in cell for cell in columns[at]) > len(columns[at]) for at in likely[:1]
    )
    return [*alone, *pairs] if has_whole_names else [*pairs, *alone]


def _holds_names(cells: Sequence[str], rows: int) -> bool:
    """Not a mark of one letter, a code, or a group that many share."""
    plain = sum(
        not any(map(str.isdigit, cell)) and (len(cell) > 1 or is_unspaced(cell)) for cell in cells
    )
    return 2 * plain > len(cells) and (rows < 8 or 4 * len(set(cells)) > len(cells))


def _name_in(row: Row, columns: tuple[int, ...]) -> list[str]:
    cells = [row[at] if at < len(row) and could_be_name(row[at]) else "" for at in columns]
    if not any(cells):
        return []
    if len(cells) == 1:
        return [in_spoken_order(cells[0])]
    given, family = map(in_spoken_order, cells)
    for part, other in ((given, family), (family, given)):
        if f" {part} " in f" {other} " and part != other:
            return [other]
    return [joined(given, family)]


def _fitted(whole: str) -> ReadNameJson:
    """A name that is too long loses its middle names, and then all but its last initial. That has
    no full stop, since a name often ends a sentence."""
    whole = unicodedata.normalize("NFC", whole)
    first, *rest = whole.split()
    shorter = [f"{first} {rest[-1]}", f"{first} {rest[-1][0]}"] if rest else []
    fitting = (name for name in (whole, *shorter) if len(name) <= MAX_NAME_LENGTH)
    name = next(fitting, first[:MAX_NAME_LENGTH])
    return {"name": name, "shortened_from": None if name == whole else whole}
