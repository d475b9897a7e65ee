"""The addresses of joined scripts and styles, and what is at them."""

import gzip
from dataclasses import dataclass
from functools import lru_cache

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
    is_script = len(names) == 1 and names[0].endswith(".js")
    return _made(*names) if is_script or all(name.endswith(".css") for name in names) else None


@lru_cache(maxsize=256)
def _made(*names: str) -> JoinedFile:
    if names[0].endswith(".js"):
        kind, text = "javascript", joined_script(names[0])
    else:
        kind, text = "css", joined_styles(names, SOURCES_URL)
    plain = text.encode()
    return JoinedFile(f"text/{kind}; charset=utf-8", plain, gzip.compress(plain, 6, mtime=0))
