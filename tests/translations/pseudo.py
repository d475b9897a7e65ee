"""A language in which every text is long and has no Latin letter, so that English stands out."""

import re
import string

from babel.messages.catalog import Catalog

from tests.translations.extracting import template
from tests.translations.files import write

CODE = "el"  # Dates and lists are then in Greek letters too.
_LETTERS = str.maketrans(
    string.ascii_letters, "αβςδεφγηιϳκλμνοπϙρστυϑωχψζ" + "ΑΒϹΔΕΦΓΗΙͿΚΛΜΝΟΠϘΡΣΤΥΘΩΧΨΖ"
)


def disguised(pattern):
    def disguise(part):
        return part[1] or re.sub("[ae]", r"\g<0>\g<0>", part[0]).translate(_LETTERS)

    return re.sub(r"(\{\w+\}|</?\w+>)|[^{<]+", disguise, pattern)


def write_pseudo_language(folder):
    """For `SAMEGRID_TRANSLATIONS`."""
    catalogue = Catalog(CODE, fuzzy=False)
    for entry in template():
        if entry.id:
            said = tuple(map(disguised, entry.id)) if entry.pluralizable else disguised(entry.id)
            catalogue.add(entry.id, said, flags=entry.flags, context=entry.context)
    write(catalogue, folder / f"{CODE}.po")
