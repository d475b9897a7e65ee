"""Choosing typefaces for a name, and measuring and ordering its runs."""

from io import BytesIO

import pytest
from bidi import get_display
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from samegrid.printing.lettering.lines import line_of
from samegrid.printing.lettering.runs import Letter, Run, runs_of
from samegrid.printing.lettering.typefaces import main_typeface, system_typefaces
from samegrid.services.cards.drawing.names import drawable_name
from samegrid.services.cards.drawing.press import Press, set_line

SIZE = 100
MAIN = main_typeface(bold=True)
BUNDLED = {"FiraGO", "Noto Sans CJK JP"}


def shown_without_system_fonts(name):
    return drawable_name(Press(system_fonts=False), name, 24)


def ink_of(*runs):
    """Set side by side by their measured widths."""
    press = Press(system_fonts=True)
    press.spare_typefaces()
    png = press.print(set_line(runs, 0, 150, SIZE), 1500, 220)
    return Image.open(BytesIO(png)).getchannel("A")


def runs_with_system_fonts(name, family):
    if family not in BUNDLED | {typeface.family for typeface in system_typefaces()}:
        pytest.skip(f"{family} is not installed")
    return line_of(name, bold=True, spares=system_typefaces)


@pytest.mark.parametrize(
    ("name", "from_the_left"),
    [
        ("Ali محمد", ["Ali ", "محمد"]),
        ("محمد Ali 7!", ["!", "Ali 7", "محمد "]),
        ("שלום Dan (x)", ["Dan (x)", "שלום "]),
        ("Dan שלום (ב) 1.5", ["Dan ", "1.5", "שלום (ב) "]),
        ("سارة שרה", ["שרה", "سارة "]),
        ("Som สมชาย नमस्ते", ["Som ", "สมชาย ", "नमस्ते"]),
    ],
)
def test_runs_keep_their_reading_order_and_hold_one_script(name, from_the_left):
    runs = line_of(f"\u2068{name}\u2069")
    assert [run.text for run in runs] == from_the_left


@given(st.text("aéאבمح12٣ .-()!🎉山", min_size=1, max_size=24), st.booleans())
def test_runs_are_in_the_order_in_which_the_library_displays_the_whole(text, right_to_left):
    runs = runs_of([Letter(char, MAIN) for char in text], right_to_left=right_to_left)
    assert "".join(run.text[:: -1 if run.right_to_left else 1] for run in runs) == get_display(
        text, base_dir="R" if right_to_left else "L"
    )


@pytest.mark.parametrize(
    ("name", "family"),
    [
        ("AVATAR office", "FiraGO"),
        ("محمد عبد الله", "FiraGO"),
        ("שלום", "FiraGO"),
        ("नमस्ते", "FiraGO"),
        ("たろう", "Noto Sans CJK JP"),
        ("রহিম", "Noto Sans Bengali"),
        ("பவித்ரா", "Noto Sans Tamil"),
    ],
)
def test_a_run_is_as_wide_as_resvg_draws_it(name, family):
    (run,) = runs_with_system_fonts(name, family)
    assert run.typeface.family == family
    drawn_twice = ink_of(run._replace(text=f"{run.text}\u200c{run.text}")).getbbox()
    assert drawn_twice[2] - ink_of(run).getbbox()[2] == pytest.approx(run.width * SIZE, abs=2)


def test_a_space_that_ends_a_right_to_left_run_is_on_its_left():
    assert ink_of(Run(") ", MAIN, level=1)) == ink_of(Run(" (", MAIN))


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Ada 🎉", "Ada"),
        ("🎉 Ada 👍🏽 Lee", "Ada Lee"),
        ("Taro 山田 민준", "Taro 山田 민준"),
        ("Rahim রহিম", "Rahim …"),
        ("𝐁𝐞𝐧", "Ben"),
        ("A\u202eda", "Ada"),
        ("สมชาย سارة", "สมชาย سارة"),
    ],
)
def test_without_system_fonts_a_name_keeps_what_can_be_drawn(name, shown):
    assert shown_without_system_fonts(name) == shown


def test_names_that_cannot_be_drawn_at_all_are_still_told_apart():
    tags = {shown_without_system_fonts(name) for name in ("রহিম", "பவித்ரா", "🎉")}
    assert len(tags) == 3
    assert all(tag.startswith("Player ") for tag in tags)
