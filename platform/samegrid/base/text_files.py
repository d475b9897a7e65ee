"""A file's bytes as text, in whichever encoding an editor saved it."""

import codecs
import io
from collections.abc import Iterable
from functools import partial
from itertools import chain
from typing import IO, Any, TypeAlias

import chardet

Source: TypeAlias = str | bytes | IO[bytes] | IO[str]

_PIECE = chardet.DEFAULT_MAX_BYTES + 1
"""More than chardet looks at, which tells it that a last character may be cut in two."""
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
"""A puzzle has too few words to tell one Windows code page from another."""


def text_in(source: Source) -> Iterable[str]:
    """Piece by piece as it arrives, so that a program can await each answer."""
    if isinstance(source, str):
        return [source]
    stream: IO[Any] = io.BytesIO(source) if isinstance(source, bytes) else source
    if isinstance(stream.read(0), str):
        return iter(partial(stream.readline, _PIECE), "")
    pieces = iter(partial(getattr(stream, "read1", stream.read), _PIECE), b"")
    first = next(pieces, b"")
    found = chardet.detect(first, include_encodings=_ENCODINGS, no_match_encoding="utf-8")
    # chardet names none for a terminal's colour codes. The reader itself refuses binary data.
    return codecs.iterdecode(chain([first], pieces), found["encoding"] or "utf-8", "replace")
