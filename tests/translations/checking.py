"""What can be wrong with a text in the source, or with its translation."""

from samegrid.base.languages.language import FOR_SCRIPTS, fault_of, forms_of, pattern_of
from samegrid.base.languages.patterns import is_well_formed, values_in
from tests.translations.extracting import every_text


def faults_in_source():
    plurals = {}
    for path, found in every_text():
        if not found.pattern:
            yield f"{path}: a pattern is not written out"
            continue
        patterns = [each for each in (found.pattern, found.plural) if each]
        named = set().union(*map(values_in, patterns))
        if not all(map(is_well_formed, patterns)):
            yield f"{path}: a stray brace or tag in {found.pattern!r}"
        if found.values is not None and (lacking := named - found.values):
            yield f"{path}: no value for {sorted(lacking)} in {found.pattern!r}"
        if plurals.setdefault(found.pattern, found.plural) != found.plural:
            yield f"{path}: {found.pattern!r} has another plural, or none, elsewhere"


def faults_in(catalogue, template):
    for wanted in template:
        if wanted.id and (fault := _fault(catalogue, wanted)):
            yield f"{fault}: {pattern_of(wanted)!r}"
    for entry in catalogue:
        if entry.id and not template.get(entry.id, entry.context):
            yield f"no longer said: {pattern_of(entry)!r}"


def _fault(catalogue, wanted):
    entry = catalogue.get(wanted.id, wanted.context)
    if not entry or entry.fuzzy or not all(forms_of(entry)):
        return "missing"
    if entry.id != wanted.id or (FOR_SCRIPTS in entry.flags) != (FOR_SCRIPTS in wanted.flags):
        return "out of date"
    return fault_of(entry, catalogue)
