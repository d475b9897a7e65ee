"""Bytes or text to numbered lines, whatever the encoding and the line ends."""

import codecs
import io
from collections.abc import Callable, Iterable, Iterator
from typing import IO, Any, NamedTuple, TypeAlias

from samegrid_games.patterns import lazy_pattern
from samegrid_games.reading.found import Fault

Source: TypeAlias = str | bytes | IO[bytes] | IO[str]

MAX_LINE = 32_000_000
"""In characters. A whole JSON array may be one line."""

_CHUNK = 65_536
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_DOCUMENTS = {"%PDF-": "a PDF", "{\\rtf": "rich text (RTF)"}
"""They can be all ASCII, and their code would be taken for broken puzzles."""
_INVISIBLE = lazy_pattern("[\ufeff\u200b-\u200f\u2060\x1a]|\x1b\\[[0-9;]*m")
"""Byte order marks, characters of no width, and a terminal's colour codes."""
_UNDECODED = lazy_pattern("[\udc80-\udcff]")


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
        self._fresh = self._split(_decoded(source))
        self._returned: list[Line] = []

    def __next__(self) -> Line:
        return self._returned.pop() if self._returned else next(self._fresh)

    def give_back(self, *lines: Line) -> None:
        self._returned += reversed(lines)

    def _split(self, chunks: Iterable[str]) -> Iterator[Line]:
        newlines = io.IncrementalNewlineDecoder(None, translate=True)
        number, length, parts = 1, 0, []
        for chunk in chunks:
            for part in io.StringIO(newlines.decode(chunk)):
                parts.append(part)
                length += len(part)
                if "\0" in part:
                    self.fault = Fault(number, "this is binary data, not text")
                    return
                if number == 1 and (kind := _DOCUMENTS.get("".join(parts[:5])[:5])):
                    self.fault = Fault(number, f"this is {kind}, not plain text")
                    return
                if length > MAX_LINE:
                    self.fault = Fault(number, f"the line is over {MAX_LINE:,} characters long")
                    return
                if part.endswith("\n"):
                    yield Line(number, _cleaned("".join(parts)))
                    number, length, parts = number + 1, 0, []
        if parts:
            yield Line(number, _cleaned("".join(parts)))


def _cleaned(text: str) -> str:
    """Bytes that are not UTF-8 are taken for Windows-1252, the likeliest other encoding."""
    if (stripped := text.rstrip()).isprintable():
        return stripped
    if not text.isascii():
        text = _UNDECODED.sub(
            lambda byte: bytes([ord(byte[0]) & 0xFF]).decode("cp1252", "replace"), text
        )
    return _INVISIBLE.sub("", text).rstrip()


def _decoded(source: Source) -> Iterator[str]:
    if isinstance(source, str):
        yield source
        return
    stream = io.BytesIO(source) if isinstance(source, bytes) else source
    read: Callable[[int], Any] = getattr(stream, "read1", stream.readline)
    chunk = read(_CHUNK)
    if isinstance(chunk, str):
        while chunk:
            yield chunk
            chunk = read(_CHUNK)
        return
    while len(chunk) < len(codecs.BOM_UTF32) and (more := read(_CHUNK)):
        chunk += more
    encoding = _encoding(chunk)
    errors = "surrogateescape" if encoding == "utf-8" else "replace"
    decoder = codecs.getincrementaldecoder(encoding)(errors)
    while chunk:
        yield decoder.decode(chunk)
        chunk = read(_CHUNK)
    yield decoder.decode(b"", final=True)


def _encoding(head: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if head.startswith(mark):
            return encoding
    zeros = [byte == 0 for byte in head[:4]]
    if zeros == [False, True, False, True]:
        return "utf-16-le"
    return "utf-16-be" if zeros == [True, False, True, False] else "utf-8"
