"""The addresses of joined scripts and styles, and what is at them."""

import gzip
from dataclasses import dataclass
from functools import cache, lru_cache

from django.conf import settings

from samegrid_frontend.joining import sources
from samegrid_frontend.joining.scripts import joined_script
from samegrid_frontend.joining.styles import joined_styles

SOURCES_URL = f"{settings.STATIC_URL}samegrid/"
JOINED_URL = f"{settings.STATIC_URL}joined/"


@dataclass(frozen=True)
class JoinedFile:
    content_type: str
    plain: bytes
    gzipped: bytes


def joined_address(*names: str) -> str:
    """Of one module, or of any number of style sheets."""
    return JOINED_URL + ",".join(names)


def joined_file(address: str) -> JoinedFile | None:
    names = address.removeprefix(JOINED_URL).split(",")
    if len(sources.names().intersection(names)) < len(names):
        return None
    if len(names) == 1 and names[0].endswith(".js"):
        return _script(names[0])
    return _styles(*names) if all(name.endswith(".css") for name in names) else None


@cache
def _script(name: str) -> JoinedFile:
    return _packed("javascript", joined_script(name))


@lru_cache(maxsize=128)
def _styles(*names: str) -> JoinedFile:
    """Anyone can ask for endless orders of them, which must not push out the costlier scripts."""
    return _packed("css", joined_styles(names, SOURCES_URL))


def _packed(kind: str, text: str) -> JoinedFile:
    plain = text.encode()
    return JoinedFile(f"text/{kind}; charset=utf-8", plain, gzip.compress(plain, 6, mtime=0))
