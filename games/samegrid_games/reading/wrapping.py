"""IDs and addresses that a mail, a chat or a terminal has broken over several lines."""

import re

from samegrid_games.reading.found import Fault, Found
from samegrid_games.reading.lines import Line, Lines
from samegrid_games.reading.one_liners import is_tail, read_line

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
        return [Fault(first.number, "this looks like the end of an ID; join it to its start")]
    while joined := _mended(text, items, lines):
        text, items = joined, read_line(joined, first.number)
    return items


def _mended(text: str, items: list[Found | Fault], lines: Lines) -> str | None:
    if items and isinstance(items[-1], Fault):
        return _completed(text, len(items) - 1, lines)
    if items:
        return _with_tail(text, lines)
    return _completed(text, 0, lines, is_claimed=False) if _BEGUN.search(text) else None


def _completed(text: str, index: int, lines: Lines, *, is_claimed: bool = True) -> str | None:
    """`text` with as many lines as make a puzzle of its item at `index`. If none do, they stay."""
    held: list[Line] = []
    while len(held) < _MOST_LINES and (line := next(lines, None)):
        held.append(line)
        piece = _unquoted(line)
        if not piece or len(text) + len(piece) > _MOST_LENGTH or _TITLE.match(piece):
            break
        # After a scheme, the rest of an address would be passed over as a // comment.
        stands_alone = not text.endswith(("http:", "https:")) and bool(read_line(piece, 0))
        text += piece
        if stands_alone and not is_claimed:
            break
        items = read_line(text, 0)[index:]
        if items and isinstance(items[0], Found):
            return text
        if stands_alone or not items or piece.startswith(("{", "[")):
            break
    lines.give_back(*held)
    return None


def _with_tail(text: str, lines: Lines) -> str | None:
    """It does not wait for a line, since a program may be waiting for this puzzle's answer."""
    if lines.has_more_at_hand and (line := next(lines, None)):
        if is_tail(piece := _unquoted(line)) and not text.endswith(","):
            return text + piece
        lines.give_back(line)
    return None


def _unquoted(line: Line) -> str:
    return line.text.lstrip("> \t")
