"""From pasted text to rows of cells, and from a cell to a name."""

import csv
import io
import re
import unicodedata

from samegrid.base.errors import BadInput
from samegrid.base.saying import Text
from samegrid.domain.clubs.registers.words import heading_of

Row = list[str]

_PLAIN = str.maketrans(
    dict.fromkeys("\uff0c\u3001\u060c", ",")
    | dict.fromkeys("\uff1b\u061b", ";")
    | {"\uff1a": ":"}
    | dict.fromkeys("\u201c\u201d\u201e", '"')
    | dict.fromkeys("\ufeff\u200b", "")
)
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
)
_QUOTED = re.compile(r'"[^"]*"')
_WIDE_GAP = re.compile(r"(?<=\S) {2,}(?=\S)")
_NUMBERING = re.compile(
    r"^(?:[-*\u2022\u00b7\u2013\u2014\u25e6\u25aa\u2610\u2460-\u2473]\s*"
    r"|[#(\[]?\d+(?:\s*[-.):\]\u2013\uff0e\uff09]+\s*|\s+)|[a-z]\)\s+)(?=\D)"
)
_DATES_AND_MAIL = re.compile(r"\s+(?:<?\S+@\S+|\d{1,4}[-./]\d{1,2}[-./]\d{1,4})(?:\s.*)?$")
_SUFFIXES = {"jr", "sr", "ii", "iii", "iv"}
_UNSPACED = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "IDEOGRAPHIC")


def rows_in(text: str) -> list[Row]:
    """Without the empty ones."""
    text = _UNPRINTABLE.sub("", text.translate(_PLAIN))
    lines = [line for line in text.splitlines() if line.strip()]
    if lines and re.fullmatch("sep=.", lines[0], re.IGNORECASE):  # Excel's hint.
        del lines[0]
    if not any("\t" in line for line in lines) and _most(lines, _WIDE_GAP):
        spaced = [_WIDE_GAP.sub("\t", line) for line in lines]
        # A header shows that the gaps part columns, and are not just loose typing.
        if any(heading_of(cell) for line in spaced if "\t" in line for cell in line.split("\t")):
            lines = spaced
    rows = _split(lines, _delimiter(lines))
    return [row for row in ([" ".join(cell.split()) for cell in row] for row in rows) if any(row)]


def _most(lines: list[str], mark: re.Pattern[str]) -> bool:
    return 2 * sum(bool(mark.search(_QUOTED.sub("", line))) for line in lines) >= len(lines)


def _delimiter(lines: list[str]) -> str:
    """A tab stands for none too."""
    if _most(lines, re.compile("\t")):
        return "\t"
    first_heading = next((at for at, line in enumerate(lines) if heading_of(line)), None)
    # Under a heading of one cell, a comma is part of a name.
    is_one_column = first_heading is not None and "," not in _QUOTED.sub("", lines[first_heading])
    for mark in ";|" if is_one_column else ";|,":
        if _most(lines, re.compile(re.escape(mark))):
            return mark
    return "\t"


def _split(lines: list[str], delimiter: str) -> list[Row]:
    try:
        text = io.StringIO("\n".join(lines))
        return list(csv.reader(text, delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        pass
    try:  # A stray quote must not swallow the lines after it.
        return [
            next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)) for line in lines
        ]
    except csv.Error as error:
        raise BadInput(Text("That is not a list of names: {fault}.", fault=str(error))) from None


def bare(cell: str) -> str:
    """Without its number or bullet, its quotes, or a date or an e-mail address after it."""
    text = _DATES_AND_MAIL.sub("", _NUMBERING.sub("", cell.strip(" ,;"))).strip(" ,;")
    is_quoted = len(text) > 1 and text[0] == text[-1] and text[0] in "\"'"
    return text[1:-1].strip() if is_quoted else text


def could_be_name(cell: str) -> bool:
    text = bare(cell)
    letters, digits = sum(map(str.isalpha, text)), sum(map(str.isdigit, text))
    return letters > digits and "@" not in text


def is_unspaced(text: str) -> bool:
    """In a script whose names have the family name first, and no space."""
    return all(unicodedata.name(char, "").startswith(_UNSPACED) for char in text)


def joined(given: str, family: str) -> str:
    return family + given if is_unspaced(family + given) else f"{given} {family}".strip()


def in_spoken_order(cell: str) -> str:
    """ "Lee, Ann" is Ann Lee."""
    parts = [part.strip() for part in bare(cell).split(",") if part.strip()]
    suffixes = [part for part in parts[1:] if part.casefold().rstrip(".") in _SUFFIXES]
    parts = [part for part in parts if part not in suffixes]
    name = joined(parts[1], parts[0]) if len(parts) == 2 else ", ".join(parts)
    return " ".join([name, *suffixes])
