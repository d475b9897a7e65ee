"""What can be wrong with a text in the source, or with its translation."""

import re
from collections import Counter

from samegrid.base.languages.language import FOR_SCRIPTS, forms_of, pattern_of
from tests.translations.extracting import every_text

_VALUE = re.compile(r"\{(\w+)\}")
_TAG = re.compile(r"<(\w+)>[^<]*</\1>")


def values_in(pattern):
    return set(_VALUE.findall(pattern))


def is_well_formed(pattern):
    return not re.search(r"[{}<]", _VALUE.sub("", _TAG.sub(_inside, pattern)))


def _inside(tag):
    return tag[0][len(tag[1]) + 2 : -len(tag[1]) - 3]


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
    forms = forms_of(entry)
    if len(forms) != (catalogue.num_plurals if wanted.pluralizable else 1):
        return "wrong number of plural forms"
    english = wanted.id[-1] if wanted.pluralizable else wanted.id
    # A form may spell its number out, as Arabic does for one and two.
    optional = {"count"} if wanted.pluralizable else set()
    for form in forms:
        if not is_well_formed(form):
            return "stray brace or tag"
        if values_in(form) - optional != values_in(english) - optional:
            return "values differ"
        if Counter(_TAG.findall(form)) != Counter(_TAG.findall(english)):
            return "tags differ"
    return None if values_in(english) <= values_in(forms[-1]) else "values differ"
