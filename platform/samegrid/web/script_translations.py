"""The translations that scripts read, as a script that comes before them."""

import hashlib
import json
from functools import cache

from samegrid.base.languages.language import FOR_SCRIPTS, Language, pattern_of


@cache
def translations_address(language: Language) -> str:
    digest = hashlib.sha256(translations_script(language).encode()).hexdigest()[:12]
    return f"/translations/{digest}/{language.code}.js"


@cache
def translations_script(language: Language) -> str:
    needed = {pattern_of(entry) for entry in language.catalogue if FOR_SCRIPTS in entry.flags}
    data = {
        "plurals": {language.locale.plural_form(n): language.form_for(n) for n in range(200)},
        "forms": {pattern: forms for pattern, forms in language.forms.items() if pattern in needed},
    }
    return f"globalThis.translations={json.dumps(data, ensure_ascii=False, separators=(',', ':'))}"
