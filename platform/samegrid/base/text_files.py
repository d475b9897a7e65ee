"""A file's bytes as text, in whichever encoding an editor saved it."""

import codecs
import io
from collections.abc import Callable, Iterator
from typing import IO, Any, TypeAlias

from samegrid_games.errors import PuzzleError

Source: TypeAlias = str | bytes | IO[bytes] | IO[str]

_CHUNK = 65_536
_ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
"""A puzzle has too few words to tell one Windows code page from another."""
_ALLOWED_CONTROLS = bytes.maketrans(b"\x1a\x1b", b"  ")
"""Ctrl-Z and colour codes may stand around puzzles, and chardet takes them for binary data."""


def text_in(source: Source) -> Iterator[str]:
    """Piece by piece as it arrives, so a program can await each answer. Raises PuzzleError."""
    if isinstance(source, str):
        yield source
        return
    stream: IO[Any] = io.BytesIO(source) if isinstance(source, bytes) else source
    read: Callable[[int], Any] = getattr(stream, "read1", stream.readline)
    while piece := read(_CHUNK):
        if isinstance(piece, str):
            yield piece
            continue
        if not piece.endswith((b"\n", b"\n\0")):
            piece += stream.readline(_CHUNK)
        encoding = _encoding_of(piece)
        decoder = codecs.getincrementaldecoder(encoding)("replace")
        yield decoder.decode(piece)
        # ASCII leaves the question open, and any other answer holds to the end.
        if encoding != "ascii":
            while piece := read(_CHUNK):
                yield decoder.decode(piece)
            yield decoder.decode(b"", final=True)
            return


def _encoding_of(piece: bytes) -> str:
    import chardet  # Slow to load, and an ID or an address on the command line needs none of it.

    sample = piece.translate(_ALLOWED_CONTROLS)
    found = chardet.detect(sample, include_encodings=_ENCODINGS, compat_names=False)
    if found["encoding"] is None:
        raise PuzzleError(f"this is binary data ({found['mime_type']}), not text")
    return found["encoding"]
