import pickle
from datetime import date

import pytest
from django.template import engines
from hypothesis import given
from hypothesis import strategies as st

from samegrid.base.dates import written_day
from samegrid.base.languages.choosing import speaking
from samegrid.base.languages.language import Language
from samegrid.base.saying import AnyOf, Counted, Text, Verbatim, ordinal, say

ARABIC = r"""
msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\n"

msgid "{count} move"
msgid_plural "{count} moves"
msgstr[0] "zero"
msgstr[1] "one"
msgstr[2] "two"
msgstr[3] "few {count}"
msgstr[4] "many {count}"
msgstr[5] "other {count}"

msgctxt "theme"
msgid "Light"
msgstr "فاتح"

#, fuzzy
msgid "Unsure"
msgstr "ربما"
"""


@pytest.fixture
def arabic(tmp_path):
    (tmp_path / "ar.po").write_text(ARABIC, encoding="utf-8")
    with speaking(Language("ar", tmp_path / "ar.po")):
        yield


def drawn(source, **context):
    return engines["django"].from_string(source).render(context)


def test_a_count_chooses_among_the_languages_own_forms(arabic):
    said = [say(Counted("{count} move", "{count} moves", n)) for n in (0, 1, 2, 103, 11, 1000)]
    assert said == ["zero", "one", "two", "few 103", "many 11", "other 1,000"]


def test_what_has_no_finished_translation_is_said_in_english(arabic):
    assert [say("theme::Light"), say("weight::Light"), say("Unsure")] == ["فاتح", "Light", "Unsure"]
    assert say(Verbatim("theme::Light")) == "theme::Light"


def test_a_value_cannot_reorder_a_sentence_that_runs_the_other_way(arabic):
    assert say("{size}!", size="5×7") == "\u20685×7\u2069!"
    with speaking(Language("en")):
        assert say("{a} beat {b}", a="سارة", b="Ben") == "\u2068سارة\u2069 beat Ben"


def test_dates_and_ordinals_in_english():
    assert written_day(date(2031, 3, 3)) == "3 Mar 2031"
    assert " ".join(map(ordinal, (1, 2, 3, 11, 22, 113))) == "1st 2nd 3rd 11th 22nd 113th"


words = st.text("ab{}<>:%", max_size=5)
values = st.recursive(
    words | st.integers(-(10**6), 10**6) | words.map(Verbatim),
    lambda inner: st.lists(inner, max_size=4) | st.lists(inner, max_size=4).map(AnyOf),
    max_leaves=6,
)


@given(values, st.integers(0, 3))
def test_the_command_and_the_site_say_the_same_english(value, count):
    text = Counted("a::{count} {thing}", "{count} of {thing}", count, thing=value)
    assert say(pickle.loads(pickle.dumps(text))) == str(text)


def test_a_template_keeps_values_as_text_and_draws_only_the_patterns_tags():
    source = '{% say "<strong>{name}</strong> & <link>co</link>" name=name link=url %}'
    assert drawn(source, name='<em>{link}"', url='/a"b') == (
        '<strong>&lt;em&gt;{link}&quot;</strong> &amp; <a href="/a&quot;b">co</a>'
    )
    assert drawn("{% say text %}", text=Verbatim("<em>{a}</em>")) == "&lt;em&gt;{a}&lt;/em&gt;"
    assert drawn("{% say text %}", text=Text("{a}", a=[Verbatim("<b>")])) == "&lt;b&gt;"
