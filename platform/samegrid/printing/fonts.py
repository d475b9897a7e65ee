"""The bundled FiraGO, in which booklets and cards are set."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pymupdf_fonts

REGULAR, BOLD = "figo", "figbo"
_DESCRIPTORS = Path("/proc/self/fd")


@cache
def font_bytes(name: str) -> bytes:
    font: bytes = pymupdf_fonts.myfont(name)
    return font


@contextmanager
def font_files() -> Iterator[list[str]]:
    """For a library that reads only files. Linux keeps them in memory, so the disk may be full."""
    with ExitStack() as stack:
        paths = []
        for name in (REGULAR, BOLD):
            if sys.platform == "linux" and hasattr(os, "memfd_create") and _DESCRIPTORS.is_dir():
                descriptor = os.memfd_create(name)
                stack.callback(os.close, descriptor)
                path = _DESCRIPTORS / str(descriptor)
            else:
                folder = stack.enter_context(TemporaryDirectory(prefix="samegrid-fonts-"))
                path = Path(folder, f"{name}.ttf")
            path.write_bytes(font_bytes(name))
            paths.append(str(path))
        yield paths
