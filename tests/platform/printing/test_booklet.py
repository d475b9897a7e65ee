from dataclasses import replace

import pypdfium2
import pytest
import segno
from reportlab.pdfbase.pdfmetrics import getFont

from samegrid import puzzles
from samegrid.printing.booklet import booklet_pdf
from samegrid.printing.lettering.fonts import BOLD, REGULAR
from samegrid.printing.options import LAYOUTS, PAPERS, BookletOptions
from samegrid.printing.pen import Box, Pen
from samegrid_games.registry import GAME_NAMES, artist_of, game_named
from samegrid_solvers.atlas import atlas_of
from samegrid_solvers.chart import Recipe
from samegrid_solvers.rng import MAX_SEED

DEFAULTS = BookletOptions()


def texts(pdf):
    pages = pypdfium2.PdfDocument(pdf)
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pages]


@pytest.mark.parametrize("name", GAME_NAMES)
def test_puzzles_carry_the_rules_and_their_seeds_and_keys_come_last(name):
    game, charts = game_named(name), atlas_of(name)[:5]
    first, second, keys = texts(booklet_pdf(charts, DEFAULTS))
    assert str(artist_of(game).rules) in first
    assert f"{game.title} answers" in keys
    assert "answers" not in first + second
    for chart, page in zip(charts, [first] * 4 + [second], strict=True):
        assert f"Puzzle number {chart.recipe.seed}" in page
        assert f"Puzzle number {chart.recipe.seed}" in keys


def test_every_font_is_embedded_and_has_every_letter_that_is_printed():
    pdf = booklet_pdf([atlas_of(name)[-1] for name in GAME_NAMES], DEFAULTS)
    assert pdf.count(b"/BaseFont") == pdf.count(b"/FontFile2") == 2
    printed = set(map(ord, "".join(texts(pdf))))
    for name in (REGULAR, BOLD):
        assert printed <= set(getFont(name).face.charToGlyph) - {0}


def test_a_chain_carries_its_par():
    chart = atlas_of("chain")[0]
    assert f"Fewest rods: {chart.facts['minimum']}" in texts(booklet_pdf([chart], DEFAULTS))[0]


@pytest.mark.parametrize("per_page", LAYOUTS)
@pytest.mark.parametrize("paper", PAPERS)
def test_every_layout_fills_its_pages_and_keeps_off_the_papers_edge(paper, per_page):
    chart = atlas_of("chain")[-1]
    charts = [replace(chart, recipe=replace(chart.recipe, seed=MAX_SEED))] * (per_page + 1)
    pages = pypdfium2.PdfDocument(booklet_pdf(charts, BookletOptions(paper, per_page)))
    assert len(pages) == 3
    for page in pages:
        assert page.get_size() == pytest.approx(PAPERS[paper])
        ink = page.render().to_pil().convert("L").point(lambda grey: 255 - grey)
        left, top, right, bottom = ink.getbbox()
        assert min(left, top, ink.width - right, ink.height - bottom) >= 18


def test_each_game_starts_a_page_and_keys_can_be_left_out():
    pages = texts(booklet_pdf([atlas_of(name)[0] for name in GAME_NAMES], DEFAULTS, keys=False))
    for name, page in zip(GAME_NAMES, pages, strict=True):
        assert page.startswith(game_named(name).title)


def test_a_puzzle_links_to_its_recipe_if_it_has_one():
    chart = replace(atlas_of("compass")[0], recipe=Recipe("compass", 4, 12, 1))
    options = BookletOptions(site_url="https://example.org/")
    url = "https://example.org/play/compass?from=booklet&size=4&seed=12&v=1"
    assert url.encode() in booklet_pdf([chart], options)
    assert b"example.org" not in booklet_pdf([replace(chart, recipe=None)], options)


def test_a_qr_code_is_printed_module_for_module():
    url = DEFAULTS.play_url(atlas_of("futoshiki")[0].recipe)
    matrix = segno.make_qr(url, error="l").matrix
    side = 4 * len(matrix)
    pen = Pen((side, side), "QR")
    pen.qr_code(url, Box(0, 0, side, side))
    image = pypdfium2.PdfDocument(pen.finish())[0].render(may_draw_forms=False).to_pil()
    middles = range(2, side, 4)
    printed = [[image.getpixel((x, y))[0] < 128 for x in middles] for y in middles]
    assert printed == [list(map(bool, row)) for row in matrix]


@pytest.mark.parametrize("name", GAME_NAMES)
def test_the_site_and_the_api_make_the_same_booklet(name):
    from_records = puzzles.booklet(puzzles.atlas(name, solutions=True)[:2])
    assert from_records == booklet_pdf(atlas_of(name)[:2], DEFAULTS)
