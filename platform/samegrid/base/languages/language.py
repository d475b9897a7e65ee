"""One language: its translations, and its rules for plurals, numbers and dates."""

import gettext
import logging
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import PoFileError, read_po

from samegrid.base.languages.patterns import fault_in
from samegrid_games.texts import CONTEXT_MARK, Counted, Text, Verbatim

logger = logging.getLogger(__name__)

FOR_SCRIPTS = "script"
"""The flag on an entry that the browser needs."""


@dataclass(frozen=True)
class Language:
    code: str
    file: Path | None = field(default=None, compare=False)
    """English has none."""

    @cached_property
    def locale(self) -> Locale:
        return Locale.parse(self.tag, sep="-")

    @property
    def tag(self) -> str:
        """Whose conventions to follow: the site's English is British."""
        return self.code if self.file else "en-GB"

    @cached_property
    def own_name(self) -> str:
        name = Locale.parse(self.code, sep="-").display_name or self.code
        return name[0].upper() + name[1:]

    @property
    def direction(self) -> str:
        return self.locale.text_direction

    @cached_property
    def catalogue(self) -> Catalog:
        """Empty if the file cannot be read: English is better than no page."""
        if not self.file:
            return Catalog()
        try:
            with self.file.open("rb") as file:
                catalogue = read_po(file, locale=self.locale, abort_invalid=True)
            gettext.c2py(catalogue.plural_expr)(0)
        except (OSError, PoFileError, ValueError, LookupError, ArithmeticError) as error:
            logger.error("%s cannot be read, so English is used: %s", self.file, error)
            return Catalog()
        return catalogue

    @cached_property
    def form_for(self) -> Callable[[int], int]:
        """Which of a counted text's forms goes with a count."""
        return gettext.c2py(self.catalogue.plural_expr)

    @cached_property
    def forms(self) -> dict[str, list[str]]:
        """The finished and sound translations, by pattern."""
        return {
            pattern_of(entry): forms_of(entry)
            for entry in self.catalogue
            if entry.id and not entry.fuzzy and all(forms_of(entry)) and self._is_sound(entry)
        }

    def _is_sound(self, entry: Message) -> bool:
        if fault := fault_of(entry, self.catalogue):
            logger.warning("%s: %s, so English is used: %r", self.file, fault, pattern_of(entry))
        return not fault

    @cached_property
    def digest(self) -> str:
        """For the key of anything worded that is kept. A corrected translation changes it."""
        return sha256(ascii((self.code, self.forms)).encode()).hexdigest()

    def pattern_for(self, text: Text) -> str:
        """In English, if there is no translation."""
        forms = self.forms.get(text.pattern)
        if not forms or isinstance(text, Verbatim):
            return text.english
        form = self.form_for(text.values["count"]) if isinstance(text, Counted) else 0
        return forms[form] if form < len(forms) else text.english


def is_language_code(code: str) -> bool:
    """One that both Unicode's data and a browser know."""
    try:
        Locale.parse(code, sep="-")
    except (ValueError, UnknownLocaleError):
        return False
    return bool(re.fullmatch(r"[a-z]{2,3}(-[A-Za-z0-9]+)*", code))


def fault_of(entry: Message, catalogue: Catalog) -> str | None:
    if isinstance(entry.id, str):
        return fault_in(forms_of(entry), entry.id, None)
    return fault_in(forms_of(entry), entry.id[-1], catalogue.num_plurals)


def pattern_of(entry: Message) -> str:
    english = entry.id if isinstance(entry.id, str) else entry.id[0]
    return f"{entry.context}{CONTEXT_MARK}{english}" if entry.context else english


def forms_of(entry: Message) -> list[str]:
    return [entry.string] if isinstance(entry.string, str) else list(entry.string or [""])
