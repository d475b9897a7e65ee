"""Booklets and lines of text in other languages than English."""

import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st

from samegrid.base.languages.choosing import languages, speaking
from samegrid.base.saying import say
from samegrid.printing.booklet import booklet_pdf
from samegrid.printing.lettering.lines import line_of
from samegrid.printing.lettering.typefaces import cjk_typeface, main_typeface
from samegrid.printing.lettering.wrapping import wrapped
from samegrid_games.registry import artist_of, game_named
from samegrid_solvers.atlas import atlas_of
from tests.platform.printing.test_booklet import DEFAULTS, texts
from tests.support.translated import translate

__all__ = ["translate"]

RULES = artist_of(game_named("futoshiki")).rules.pattern


def booklet_in(language):
    with speaking(language):
        return booklet_pdf(atlas_of("futoshiki")[:1], DEFAULTS, keys=False)


def ink_of(pdf):
    page = pypdfium2.PdfDocument(pdf)[0].render(scale=2).to_pil()
    return page.convert("L").point(lambda grey: 255 * (grey < 128))


@pytest.mark.parametrize("language", languages().values(), ids=list(languages()))
def test_the_bundled_fonts_have_every_letter_of_every_translation(language):
    letters = {char for forms in language.forms.values() for char in "".join(forms)}
    faces = main_typeface(bold=True), cjk_typeface(bold=True)
    assert [c for c in letters if c.isalpha() and not any(face.has(c) for face in faces)] == []


def test_values_keep_their_own_order_in_an_arabic_line_and_isolates_are_not_drawn(translate):
    with speaking(translate("ar", {"{name} wins by {margin}": "فاز {name} بفارق {margin}"})):
        runs = line_of(say("{name} wins by {margin}", name="Ann (2)!", margin="6×4"))
        assert [run.text for run in runs] == ["6×4", "بفارق ", " ", "Ann (2)!", "فاز "]
        assert [run.text for run in line_of("+95")] == ["+95"]


def test_japanese_is_wrapped_with_no_stop_at_the_start_of_a_line():
    lines = wrapped("数字は「1」から12まで。次へ", lambda line: len(line) <= 4)
    assert lines == ["数字は", "「1」か", "ら12ま", "で。次へ"]


@given(st.text("aß-(.あ山「」。 ب\u2068\u2069"), st.integers(1, 12))
def test_wrapping_loses_nothing_but_spaces(text, room):
    lines = wrapped(text, lambda line: len(line) <= room)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")


@pytest.mark.parametrize(
    ("code", "sentence"), [("ja", "行と列に数字を入れます。"), ("ar", "املأ كل صف وكل عمود. ")]
)
def test_long_rules_are_drawn_within_the_margins(translate, code, sentence):
    ink = ink_of(booklet_in(translate(code, {RULES: sentence * 20})))
    left, _, right, _ = ink.crop((0, 150, ink.width, 230)).getbbox()
    assert 86 <= left < 150
    assert 86 <= ink.width - right < 150


def test_drawn_text_can_still_be_copied(translate):
    (page,) = texts(booklet_in(translate("ja", {RULES: "行と列に数字を入れます。"})))
    assert "行と列に数字を入れます。" in page


def test_an_arabic_page_begins_on_the_right_and_its_puzzle_is_not_mirrored(translate):
    def puzzle_on(language):
        ink = ink_of(booklet_in(language))
        band = ink.crop((0, 260, ink.width, 700))
        return band.getbbox()[0], band.crop(band.getbbox())

    (left, english), (right, arabic) = map(puzzle_on, (languages()["en"], translate("ar", {})))
    assert left < 595 < right
    arabic = arabic.resize(english.size)

    def difference(one):
        return sum(a != b for a, b in zip(one.tobytes(), english.tobytes(), strict=True))

    assert difference(arabic) < difference(arabic.transpose(0))
