"""A few fixed translations, for tests that must not change when a real one is corrected."""

import pytest
from babel.messages.catalog import Catalog

from samegrid.base.languages.choosing import language_named, languages
from tests.translations.files import write


@pytest.fixture
def translate(tmp_path, monkeypatch):
    """`translate("de", {"Time": "Zeit"})` replaces that language, and gives it."""
    (folder := tmp_path / "translations").mkdir()
    monkeypatch.setenv("SAMEGRID_TRANSLATIONS", str(folder))

    def translate(code, texts):
        catalogue = Catalog(code, fuzzy=False)
        for pattern, said in texts.items():
            context, _, english = pattern.rpartition("::")
            catalogue.add(english, said, context=context or None)
        write(catalogue, folder / f"{code}.po")
        languages.cache_clear()
        return language_named(code)

    yield translate
    languages.cache_clear()
