"""The source files, each named by its path below static/samegrid/."""

import posixpath
from functools import cache
from pathlib import Path

_ROOT = Path(__file__).parents[1] / "static" / "samegrid"


@cache
def names() -> frozenset[str]:
    return frozenset(path.relative_to(_ROOT).as_posix() for path in _ROOT.rglob("*.*"))


def read(name: str) -> str:
    return (_ROOT / name).read_text("utf-8")


def beside(name: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))
