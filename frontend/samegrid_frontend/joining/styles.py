"""Style sheets, joined in the order given."""

import re
from collections.abc import Iterable

from samegrid_frontend.joining import sources

_COMMENT_OR_INDENT = re.compile(r"/\*.*?\*/|(?<=\n)\s+", re.DOTALL)
_RELATIVE_URL = re.compile(r'url\("(?![a-z]+:|[/#])([^"]+)"\)')


def joined_styles(names: Iterable[str], root_url: str) -> str:
    """`root_url` is where the source files are served, for the pictures that styles name."""
    return "".join(_movable(name, root_url) for name in names)


def _movable(name: str, root_url: str) -> str:
    lean = _COMMENT_OR_INDENT.sub("", sources.read(name))
    return _RELATIVE_URL.sub(lambda url: f'url("{root_url}{sources.beside(name, url[1])}")', lean)
