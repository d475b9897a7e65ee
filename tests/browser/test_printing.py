"""What Chromium prints, as pixels and text, and booklets from the page."""

import re

import pypdfium2
import pytest
from playwright.sync_api import expect

from samegrid.web.games import page_games
from tests.browser.layout import layout_faults

WITH_KEY = "Print puzzle and answer key"
# Headless Chromium has no print dialog; `page.pdf` then does what that dialog would.
NOTE_PRINTING = "window.print = () => document.documentElement.toggleAttribute('data-asked', true)"


def printed(visitor, paper="A4", **options):
    return list(pypdfium2.PdfDocument(visitor.page.pdf(format=paper, **options)))


def asked_to_print(visitor, paper="A4"):
    expect(visitor.page.locator("html[data-asked]")).to_be_attached()
    visitor.page.evaluate("document.documentElement.removeAttribute('data-asked')")
    return printed(visitor, paper)


def text_of(page):
    return page.get_textpage().get_text_range()


def pixels(page):
    return bytes(page.render(scale=1, rev_byteorder=True).buffer)


@pytest.fixture
def player(visit):
    visitor = visit(color_scheme="dark")
    visitor.page.add_init_script(NOTE_PRINTING)
    return visitor


def test_the_browsers_own_print_is_black_on_white_with_no_trace_of_play(player):
    puzzle = player.start("futoshiki", size=7, seed=4)["chart"]["puzzle"]
    expect(player.page.locator(".printout")).to_be_attached()
    (untouched,) = printed(player)
    ink = pixels(untouched)
    assert ink[0::3] == ink[1::3] == ink[2::3]
    assert min(ink) == 0
    assert 0.8 < ink.count(255) / len(ink) < 0.99
    paths = list(untouched.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH]))
    assert len(paths) >= 7 * 7 + len(puzzle["less"])
    givens = re.findall(r"\d", text_of(untouched).partition("two digits.")[2])
    assert givens == [str(digit) for *_, digit in sorted(puzzle["givens"])]

    player.send_moves(player.winning_moves()[:3])
    expect(player.field("score")).to_have_text("997")
    player.page.keyboard.press("ArrowDown")
    player.button("Menu").click()
    assert [pixels(page) for page in printed(player)] == [ink]
    player.page.emulate_media(color_scheme="light")
    assert [pixels(page) for page in printed(player, print_background=True)] == [ink]
    assert player.attempt()["ranked"]


@pytest.mark.parametrize("name", page_games())
def test_the_puzzle_prints_ranked_and_its_key_as_help_on_a_page_of_its_own(player, name):
    player.start(name, atlas=1)
    player.choose("Print puzzle")
    (bare,) = asked_to_print(player, "Letter")
    assert "· No. 1" in text_of(bare)
    player.choose(WITH_KEY)
    player.confirm("Cancel")
    assert player.attempt()["ranked"]

    player.choose(WITH_KEY)
    player.confirm(WITH_KEY)
    puzzle, key = asked_to_print(player, "Letter")
    assert pixels(puzzle) == pixels(bare)
    assert "answer key" in text_of(key)
    expect(player.field("reason")).to_contain_text("you had help")
    assert len(printed(player)) == len(printed(player, landscape=True)) == 1


def test_after_the_finish_the_key_is_printed_without_a_question(player):
    player.start("futoshiki", size=4)
    player.send_moves(player.winning_moves())
    expect(player.button("Next puzzle")).to_be_visible()
    player.choose(WITH_KEY)
    assert len(asked_to_print(player)) == 2
    assert player.attempt()["ranked"]

    player.button("Next puzzle").click()
    expect(player.field("score")).to_have_text("1000")
    player.choose("Print puzzle")
    (sheet,) = asked_to_print(player)
    assert f"Puzzle number {player.attempt()['chart']['seed']}" in text_of(sheet)


def test_a_racer_is_offered_the_puzzle_but_no_key(player):
    player.host(game="futoshiki", size=4)
    player.button("Start race").click()
    player.wait_for_table()
    player.button("Menu").click()
    expect(player.button("Print puzzle")).to_be_visible()
    expect(player.button(WITH_KEY)).to_have_count(0)
    player.confirm("Print puzzle")
    (sheet,) = asked_to_print(player)
    assert "Puzzle number" not in text_of(sheet)


def test_a_refused_booklet_says_why_beside_the_form_as_it_was_filled_in(phone):
    page = phone.page
    page.goto("/booklet/futoshiki")
    page.get_by_label("How many").fill("3")
    page.get_by_label("Answers at the end").uncheck()
    for choice in ("6×6", "2"):
        page.get_by_label(choice, exact=True).check()
    page.get_by_label("A4").check()
    page.get_by_label("A4").evaluate("(paper) => paper.value = 'a0'")
    with page.expect_event("load"):
        phone.button("Make booklet").tap()
    expect(page.locator("#order .error")).to_contain_text("a0")
    expect(page.locator("#order .error")).to_be_in_viewport()
    expect(page).to_have_url(re.compile("/booklet/futoshiki$"))
    filled = page.locator("#order").evaluate("(form) => Object.fromEntries(new FormData(form))")
    assert filled == {"size": "6", "difficulty": "", "per_page": "2", "count": "3"}
    phone.forgive("422")


def test_a_booklet_is_downloaded_and_its_code_plays_as_practice_for_a_stranger(desktop, phone):
    desktop.page.goto("/booklet/futoshiki")
    desktop.page.get_by_label("How many").fill("lots")
    desktop.button("Make booklet").click()
    expect(desktop.page.locator("#order .error")).to_have_text("A booklet holds 1 to 48 puzzles.")
    desktop.page.get_by_label("How many").fill(" 3 ")
    for choice in ("6×6", "2", "A4"):
        desktop.page.get_by_label(choice, exact=True).check()
    with desktop.page.expect_download() as download:
        desktop.button("Make booklet").click()
    pdf = download.value.path().read_bytes()
    assert len(pypdfium2.PdfDocument(pdf)) == 3
    assert desktop.accessibility_faults() == layout_faults(desktop) == []

    link, *others = (url.decode() for url in re.findall(rb"/URI \((.*?)\)", pdf))
    assert len(others) == 2
    phone.page.goto(link)
    expect(phone.page.locator("#choose")).to_contain_text("It plays as practice, because")
    assert phone.accessibility_faults() == layout_faults(phone) == []
    phone.button("Start").click()
    phone.wait_for_table()
    attempt = phone.attempt()
    assert attempt["practice_reason"] == "seen"
    assert link.endswith(
        "from=booklet&size={size}&seed={seed}&v={generator}".format(**attempt["chart"])
    )


def test_a_link_to_an_unknown_generator_says_so(desktop):
    desktop.page.goto("/play/futoshiki?size=4&seed=1&v=99&from=booklet")
    expect(desktop.page.locator("#choose .error")).to_contain_text("The link's version must be")
