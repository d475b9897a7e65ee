"""`make translations`, or `make translations ARGS=it` to begin Italian."""

import sys

from samegrid.base.languages.choosing import TRANSLATIONS
from samegrid.base.languages.language import is_language_code
from tests.translations.checking import faults_in, faults_in_source
from tests.translations.extracting import template
from tests.translations.files import read, write

faults = list(faults_in_source())
for code in sys.argv[1:] or sorted(path.stem for path in TRANSLATIONS.glob("*.po")):
    if not is_language_code(code):
        sys.exit(f"{code} is not a language's code, as it and pt-BR are.")
    path, wanted = TRANSLATIONS / f"{code}.po", template()
    catalogue = read(path)
    catalogue.update(wanted, no_fuzzy_matching=True, update_creation_date=False)
    write(catalogue, path)
    faults += [f"{path.name}: {fault}" for fault in faults_in(read(path), template())]
sys.exit("\n".join(faults) or None)
