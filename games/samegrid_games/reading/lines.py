"""Text to numbered lines, whatever the line ends."""

import io
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

from samegrid_games.reading.found import Fault
from samegrid_games.texts import Text

Source: TypeAlias = str | Iterable[str]
"""Text, whole or in pieces of any length."""

MAX_LINE = 32_000_000
"""In characters. A whole JSON array may be one line."""

_DOCUMENTS = {
    "%PDF-": Text("this is a PDF, not plain text"),
    "{\\rtf": Text("this is rich text (RTF), not plain text"),
}
"""They can be all ASCII, and their code would be taken for broken puzzles."""
_TERMINAL_CODES = re.compile("\x1a|\x1b\\[[0-9;]*m")
"""Ctrl-Z and colour codes."""
_NAME_OR_INVISIBLE = re.compile(
    r'(["“]name["”]\s*+:\s*+(?:"(?:[^"\\]|\\.)*+|“[^"”]*+))|[\xad\ufeff\u200b-\u200f\u2060]',
    re.IGNORECASE,
)
"""Characters of no width are noise, except in a JSON name: Persian and emoji need them."""


class Line(NamedTuple):
    number: int
    text: str
    start: int = 0
    """Where the part not yet read begins. A long line is never copied for each puzzle in it."""

    @property
    def rest(self) -> str:
        return self.text[self.start :]


class Lines(Iterator[Line]):
    """Reads no further ahead than it is asked to, so a program can await each answer."""

    def __init__(self, source: Source) -> None:
        self.fault: Fault | None = None
        """Why the lines ended before the input did."""
        self._is_piece_read = True
        self._fresh = self._split([source] if isinstance(source, str) else source)
        self._returned: list[Line] = []

    def __next__(self) -> Line:
        return self._returned.pop() if self._returned else next(self._fresh)

    @property
    def has_more_at_hand(self) -> bool:
        """Whether the next line has begun to arrive."""
        return bool(self._returned) or not self._is_piece_read

    def give_back(self, *lines: Line) -> None:
        self._returned += reversed(lines)

    def _split(self, chunks: Iterable[str]) -> Iterator[Line]:
        newlines = io.IncrementalNewlineDecoder(None, translate=True)
        number, length, parts = 1, 0, []
        for chunk in chunks:
            piece = newlines.decode(chunk)
            for part in (buffer := io.StringIO(piece)):
                self._is_piece_read = buffer.tell() == len(piece)
                parts.append(part)
                length += len(part)
                if "\0" in part:
                    self.fault = Fault(number, Text("this is binary data, not text"))
                    return
                if number == 1 and (cause := _DOCUMENTS.get("".join(parts[:5])[:5])):
                    self.fault = Fault(number, cause)
                    return
                if length > MAX_LINE:
                    self.fault = Fault(
                        number, Text("the line is over {most} characters long", most=MAX_LINE)
                    )
                    return
                if part.endswith("\n"):
                    yield Line(number, _cleaned("".join(parts)))
                    number, length, parts = number + 1, 0, []
        if parts:
            yield Line(number, _cleaned("".join(parts)))


def _cleaned(text: str) -> str:
    if (stripped := text.rstrip()).isprintable():
        return stripped
    return _NAME_OR_INVISIBLE.sub(r"\1", _TERMINAL_CODES.sub("", text)).rstrip()
