"""IDs and addresses that a mail, a chat or a terminal has broken over several lines."""

import re

from samegrid_games.reading.found import Fault, Found
from samegrid_games.reading.lines import Line, Lines
from samegrid_games.reading.one_liners import is_tail, read_line
from samegrid_games.texts import Text

_MOST_LINES = 40
_MOST_LENGTH = 2_000
_BEGUN = re.compile(r"(?:[/?#]\S{0,40}|(?<!\w)(?:[0-9]\w{0,3}|https?):)$")
"""The end of a line that may be the start of a puzzle, too short for any format to claim."""
_TITLE = re.compile(r"[A-Z][a-z]+\b|[0-9]+[.)]\s")
"""A word or a list's number, which by chance could be just what a puzzle lacks."""


def read_unwrapped(first: Line, lines: Lines) -> list[Found | Fault]:
    """What `first` holds, joined to the next lines only if that mends its last puzzle."""
    text = first.rest.strip()
    items = read_line(text, first.number)
    if not items and is_tail(text):
        return [Fault(first.number, Text("this looks like the end of an ID; join it to its start"))]
    spare_lines = _MOST_LINES
    while pieces := _missing_pieces(text, items, lines, spare_lines):
        text += "".join(pieces)
        items = read_line(text, first.number)
        spare_lines -= len(pieces)
    return items


def _missing_pieces(text: str, items: list[Found | Fault], lines: Lines, most: int) -> list[str]:
    """Takes the lines that make a whole puzzle of the end of `text`. If none do, they stay."""
    if not most or not (items or _BEGUN.search(text)):
        return []
    if items and isinstance(items[-1], Found):
        return _tail(text, lines)
    held: list[Line] = []
    while len(held) < most and (line := next(lines, None)):
        held.append(line)
        piece = _unquoted(line)
        if not piece or len(text) + len(piece) > _MOST_LENGTH or _TITLE.match(piece):
            break
        # After a scheme, the rest of an address would be passed over as a // comment.
        stands_alone = not text.endswith(("http:", "https:")) and bool(read_line(piece, 0))
        if stands_alone and not items:
            break
        text += piece
        last = read_line(text, 0)[max(len(items) - 1, 0) :]
        if last and isinstance(last[0], Found):
            return list(map(_unquoted, held))
        if stands_alone or not last or piece.startswith(("{", "[")):
            break
    lines.give_back(*held)
    return []


def _tail(text: str, lines: Lines) -> list[str]:
    """It does not wait for a line, since a program may be waiting for this puzzle's answer."""
    if lines.has_more_at_hand and (line := next(lines, None)):
        if is_tail(piece := _unquoted(line)) and not text.endswith(","):
            return [piece]
        lines.give_back(line)
    return []


def _unquoted(line: Line) -> str:
    return line.text.lstrip("> \t")
