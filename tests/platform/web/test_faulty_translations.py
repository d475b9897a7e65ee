"""An operator's faulty file is named, and never takes a page down."""

import click
import pytest

from samegrid.base.languages.choosing import language_named, languages, speaking
from samegrid.base.saying import Counted, say
from samegrid.cli.site import set_up_django
from samegrid.web.script_translations import translations_address, translations_script

pytestmark = pytest.mark.django_db

SOUND = b'msgid "Language"\nmsgstr "Lingua"\n\n'
MOVES = b'#, script\nmsgid "{count} move"\nmsgid_plural "{count} moves"\n'


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (folder := tmp_path / "translations").mkdir()
    monkeypatch.setenv("SAMEGRID_TRANSLATIONS", str(folder))
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "tests.settings")  # `set_up_django` changes it.
    monkeypatch.setattr("django.setup", lambda: None)
    languages.cache_clear()
    yield folder
    for kept in (languages, translations_address, translations_script):
        kept.cache_clear()


def moves_in_italian():
    with speaking(language_named("it")):
        return say(Counted("{count} move", "{count} moves", 2))


def header(line):
    return b'msgid ""\nmsgstr "' + line + b'\\n"\n\n'


@pytest.mark.parametrize(
    "content",
    [
        b"not a gettext file",
        b'msgid "Language"\nmsgstr "Citt\xe0"',
        header(b"Content-Type: text/plain; charset=no-such-charset") + SOUND,
        header(b"Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;"),
        header(b"Plural-Forms: nplurals=2; plural=(n !! 1);"),
    ],
)
def test_a_file_that_cannot_be_read_leaves_english(folder, client, caplog, content):
    (folder / "it.po").write_bytes(content)
    set_up_django()
    assert "it.po cannot be read" in caplog.text
    assert "Race a friend" in client.get("/", headers={"Accept-Language": "it"}).text
    assert moves_in_italian() == "2 moves"


@pytest.mark.parametrize("form", [b"{numero} mosse", b"{count mosse", b"<b>{count}</b>", b"{0}"])
def test_a_malformed_text_is_said_in_english_and_the_rest_is_kept(folder, client, caplog, form):
    forms = b'msgstr[0] "una"\nmsgstr[1] "%s"' % form
    two_forms = header(b"Plural-Forms: nplurals=2; plural=(n != 1);")
    (folder / "it.po").write_bytes(two_forms + SOUND + MOVES + forms)
    set_up_django()
    assert "so English is used: '{count} move'" in caplog.text
    assert moves_in_italian() == "2 moves"
    assert "{count} move" not in translations_script(language_named("it"))
    assert "Lingua" in client.get("/", headers={"Accept-Language": "it"}).text


@pytest.mark.parametrize(
    "entry",
    [MOVES + b'msgstr[0] "una"\nmsgstr[1] ""', b'msgid "{count} move"\nmsgstr "{count} mossa"'],
)
def test_a_plural_that_is_lacking_is_said_in_english(folder, entry):
    (folder / "it.po").write_bytes(entry)
    assert moves_in_italian() == "2 moves"


@pytest.mark.parametrize("name", ["italian.po", "pt_BR.po", "de.old.po", "xx.po"])
def test_a_misnamed_file_stops_the_start(folder, name):
    (folder / name).write_bytes(SOUND)
    with pytest.raises(click.ClickException, match=f"{name} must be named by its language's code"):
        set_up_django()


def test_a_missing_folder_stops_the_start(folder):
    folder.rmdir()
    with pytest.raises(click.ClickException, match="SAMEGRID_TRANSLATIONS must be a folder"):
        set_up_django()
