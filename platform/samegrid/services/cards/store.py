"""Drawn cards, as files named by their digests. Any of them may be lost at any time."""

import logging
import os
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from django.core.exceptions import ImproperlyConfigured

from samegrid.infra.environment import data_dir

logger = logging.getLogger(__name__)

CAPACITY = 1000


def _folder() -> Path:
    """Found when needed: a site on PostgreSQL can run with no data folder at all."""
    return data_dir() / "cards"


def read(digest: str) -> bytes | None:
    try:
        path = _folder() / f"{digest}.png"
        png = path.read_bytes()
    except (OSError, ImproperlyConfigured):
        return None
    with suppress(OSError):
        os.utime(path)  # The longest unused go first.
    # A power cut can leave a file that was renamed but never written in full.
    return png if png.endswith(b"IEND\xaeB`\x82") else None


def keep(digest: str, png: bytes) -> None:
    try:
        folder = _folder()
        folder.mkdir(exist_ok=True)
        _write_whole(folder / f"{digest}.png", png)
        _trim(folder)
    except (OSError, ImproperlyConfigured) as error:
        logger.warning("Cannot keep a card: %s", error)


def _write_whole(path: Path, content: bytes) -> None:
    draft = path.with_name(f"{uuid4().hex}.draft")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _trim(folder: Path) -> None:
    paths = list(folder.iterdir())
    if len(paths) > CAPACITY:
        with suppress(FileNotFoundError):  # Another process is trimming.
            paths.sort(key=lambda path: path.stat().st_mtime_ns, reverse=True)
            for path in paths[CAPACITY * 9 // 10 :]:
                path.unlink()
