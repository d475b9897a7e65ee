"""Which languages there are, and which one is being spoken."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

import samegrid_frontend
from samegrid.base.languages.language import Language

ENGLISH = Language("en")
TRANSLATIONS = Path(samegrid_frontend.__file__).parent / "translations"

_spoken = ContextVar("language", default=ENGLISH)


@cache
def languages() -> dict[str, Language]:
    """By code. An operator's own files add to the site's, or take their place."""
    folders = [TRANSLATIONS, *map(Path, filter(None, [os.environ.get("SAMEGRID_TRANSLATIONS")]))]
    files = [file for folder in folders for file in sorted(folder.glob("*.po"))]
    return {ENGLISH.code: ENGLISH} | {file.stem: Language(file.stem, file) for file in files}


def language_named(code: str | None) -> Language:
    """English, for a code that the site does not have."""
    return languages().get(code or "", ENGLISH)


def spoken() -> Language:
    return _spoken.get()


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    token = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(token)
