import pytest
from babel.messages.catalog import Catalog

from samegrid.base.languages.choosing import TRANSLATIONS
from tests.translations import extracting
from tests.translations.checking import faults_in, faults_in_source
from tests.translations.extracting import Found
from tests.translations.files import read


def test_every_text_in_the_source_can_be_translated():
    assert list(faults_in_source()) == []


def test_every_language_is_whole_and_well_formed():
    wanted = extracting.template()
    faults = {path.stem: list(faults_in(read(path), wanted)) for path in TRANSLATIONS.glob("*.po")}
    assert {"es", "fr", "de", "ja", "ar"} <= set(faults)
    assert not any(faults.values()), f"Run `make translations`. {faults}"


@pytest.mark.parametrize(
    ("forms", "fault"),
    [
        (("<em>{name}</em>: ein Zug", "<em>{name}</em>: {count} Züge"), None),
        (("<em>{name}</em>: ein Zug", ""), "missing"),
        (("<em>{name}</em>: {count} Zug",), "wrong number of plural forms"),
        (("<em>{name}</em>: ein Zug", "<em>{name}</em>: Züge"), "values differ"),
        (("<em>{Name}</em>: ein Zug", "<em>{name}</em>: {count} Züge"), "values differ"),
        (("<em>{name}</em>: {count Zug", "<em>{name}</em>: {count} Züge"), "stray brace or tag"),
        (("<em>{name}: ein Zug", "<em>{name}</em>: {count} Züge"), "stray brace or tag"),
        (("<b>{name}</b>: ein Zug", "<em>{name}</em>: {count} Züge"), "tags differ"),
    ],
)
def test_a_faulty_translation_is_named(forms, fault):
    english = ("<em>{name}</em>: {count} move", "<em>{name}</em>: {count} moves")
    wanted, german = Catalog(), Catalog("de")
    wanted.add(english)
    german.add(english, forms)
    assert [each.partition(":")[0] for each in faults_in(german, wanted)] == [fault] * bool(fault)


def test_texts_are_found_however_they_are_written():
    script = """html`<p>${say("a " +\n 'b "c"')} ${countedView("one", "many", n)}</p>`; say(`d`)"""
    assert list(extracting.in_script(script)) == [
        Found('a b "c"'),
        Found("one", "many"),
        Found(None),
    ]
    python = """say(Text("a {b}", b=1)); say(f"c {d}"); say(text)"""
    assert set(extracting.in_python(python)) == {Found("a {b}", values=frozenset("b")), Found(None)}
