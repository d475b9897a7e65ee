"""Which languages there are, and which one is being spoken."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

import samegrid_frontend
from samegrid.base.languages.language import Language, is_language_code

logger = logging.getLogger(__name__)

ENGLISH = Language("en")
TRANSLATIONS = Path(samegrid_frontend.__file__).parent / "translations"

_spoken = ContextVar("language", default=ENGLISH)


class BadTranslations(Exception):
    """The operator's folder cannot be used."""


@cache
def languages() -> dict[str, Language]:
    """By code. An operator's own files add to the site's, or take their place."""
    built_in = [Language(file.stem, file) for file in sorted(TRANSLATIONS.glob("*.po"))]
    return {each.code: each for each in (ENGLISH, *built_in, *_operators_languages())}


def _operators_languages() -> Iterator[Language]:
    """Read at once, so that the operator hears of their faults when the site starts."""
    if not (folder := os.environ.get("SAMEGRID_TRANSLATIONS")):
        return
    if not Path(folder).is_dir():
        raise BadTranslations(f"SAMEGRID_TRANSLATIONS must be a folder, not {folder!r}.")
    for file in sorted(Path(folder).glob("*.po")):
        if not is_language_code(file.stem):
            raise BadTranslations(
                f"{file} must be named by its language's code, as it.po and pt-BR.po are."
            )
        language = Language(file.stem, file)
        logger.info("%s has %d translations.", file, len(language.forms))
        yield language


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
