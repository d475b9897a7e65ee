"""The fonts that install with the site: FiraGO, and Noto for Japanese, Chinese and Korean."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import noto_cjk_sans_jp_bold
import noto_cjk_sans_jp_regular
import pymupdf_fonts

REGULAR, BOLD = "figo", "figbo"
_DESCRIPTORS = Path("/proc/self/fd")


def cjk_font_file(*, bold: bool) -> str:
    return str((noto_cjk_sans_jp_bold if bold else noto_cjk_sans_jp_regular).FONT_PATH)


@cache
def font_bytes(name: str) -> bytes:
    font: bytes = pymupdf_fonts.myfont(name)
    return font


@contextmanager
def font_files() -> Iterator[list[str]]:
    """FiraGO for a library that reads only files. On Linux the disk may be full."""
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
