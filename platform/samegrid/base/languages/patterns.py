"""Whether a translation has the values and tags of its English."""

import re
from collections import Counter

_VALUE = re.compile(r"\{([^\W\d]\w*)\}")
_TAG = re.compile(r"<(\w+)>([^<]*)</\1>")


def values_in(pattern: str) -> set[str]:
    return set(_VALUE.findall(pattern))


def is_well_formed(pattern: str) -> bool:
    return not re.search(r"[{}<]", _VALUE.sub("", _TAG.sub(r"\2", pattern)))


def fault_in(forms: list[str], english: str, plurals: int | None) -> str | None:
    """`plurals` is how many forms the language has, if the text is a counted one."""
    if len(forms) != (plurals or 1):
        return "wrong number of plural forms"
    # A form may spell its number out, as Arabic does for one and two.
    optional = {"count"} if plurals else set()
    for form in forms:
        if not is_well_formed(form):
            return "stray brace or tag"
        if values_in(form) - optional != values_in(english) - optional:
            return "values differ"
        if _tags_in(form) != _tags_in(english):
            return "tags differ"
    return None if values_in(english) <= values_in(forms[-1]) else "values differ"


def _tags_in(pattern: str) -> Counter[str]:
    return Counter(name for name, _ in _TAG.findall(pattern))
