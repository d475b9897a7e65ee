import json

import pypdfium2
import pytest
from playwright.sync_api import expect

from samegrid.web.games import page_games
from tests.browser.layout import layout_faults

# The four cells at the lower right hold 1s and 2s, either way round.
TWO_SOLUTIONS = "4:1,2,3,4,2,1,4,3,3,4,0,0,4,3,0,0,"
NO_SOLUTION = "3:3,0L,0,0,0,0,0,0,0,"
SOUND = "3:1,2,0,2,0,0,0,0,0,"


def field(visitor):
    return visitor.page.locator("#source textarea")


def verdict(visitor):
    return visitor.page.locator("#verdict")


def check(visitor, text):
    field(visitor).fill(text)
    visitor.button("Check puzzle").click()


def choose_file(visitor, content):
    with visitor.page.expect_file_chooser() as chooser:
        visitor.button("Choose a file").click()
    chooser.value.set_files({"name": "puzzle.txt", "mimeType": "text/plain", "buffer": content})


@pytest.fixture
def importer(desktop):
    desktop.page.goto("/import")
    return desktop


@pytest.mark.parametrize("game", page_games().values(), ids=page_games())
def test_every_example_is_sound_and_plays_as_the_players_own(importer, game):
    for example in importer.page.locator(f"[data-example][aria-label^='{game['title']}']").all():
        example.click()
        expect(verdict(importer).get_by_role("button", name="Play")).to_be_visible()
        expect(verdict(importer).get_by_role("img", name=game["title"])).to_be_visible()
    importer.button("Play").click()
    importer.wait_for_table()
    attempt = importer.attempt()
    assert (attempt["game"], attempt["practice_reason"]) == (game["name"], "custom")


def test_several_solutions_are_marked_where_they_differ(importer):
    assert importer.accessibility_faults() == layout_faults(importer) == []
    check(importer, TWO_SOLUTIONS)
    expect(verdict(importer)).to_contain_text("row 3, column 3; row 3, column 4; row 4, column 3")
    places = """(shapes) => shapes.map((shape) => {
      const {x, y, width, height} = shape.getBBox();
      return [x + width / 2, y + height / 2].map(Math.round);
    })"""
    boxes = verdict(importer).locator("polygon").evaluate_all(places)
    marks = verdict(importer).locator(".marked circle").evaluate_all(places)
    assert marks == [boxes[index] for index in (10, 11, 14, 15)]
    expect(verdict(importer).get_by_role("button")).to_have_text(["Print"])
    assert importer.accessibility_faults() == layout_faults(importer) == []

    check(importer, NO_SOLUTION)
    expect(verdict(importer).get_by_role("heading")).to_have_text("No solution")
    expect(verdict(importer).locator(".marked")).to_have_count(0)


def test_an_undecided_puzzle_is_not_offered_for_play(importer):
    def out_of_steps(route):
        route.fulfill(json=route.fetch().json() | {"status": "undecided"})

    importer.page.route("**/solve", out_of_steps)
    check(importer, SOUND)
    expect(verdict(importer).get_by_role("heading")).to_have_text("Too hard to check")
    expect(verdict(importer).get_by_role("button")).to_have_text(["Print"])


def test_a_full_grid_is_not_offered_for_play(importer):
    check(importer, "3:1,2,3,3,1,2,2,3,1,")
    expect(verdict(importer).get_by_role("heading")).to_have_text("Already solved")
    expect(verdict(importer).get_by_role("button")).to_have_text(["Print"])


def test_a_fault_is_named_with_its_line_and_the_text_is_kept(importer):
    text = "Sign In\n1 + . + .\n.   <b>   .\n.   .   ."
    check(importer, text)
    expect(importer.page.locator("#fault")).to_contain_text("Line 3")
    expect(field(importer)).to_have_value(text)
    selected = field(importer).evaluate("(f) => f.value.slice(f.selectionStart, f.selectionEnd)")
    assert selected == ".   <b>   ."
    assert importer.accessibility_faults() == []
    importer.forgive("422")


def test_a_board_with_no_heading_takes_the_chosen_game(importer):
    importer.page.get_by_role("combobox").select_option("futoshiki")
    check(importer, "1   .   .\n.   . < .\n.   .   .")
    expect(verdict(importer)).to_contain_text("Futoshiki · 3×3")


def test_a_file_is_read_in_any_usual_encoding_and_a_bad_one_loses_nothing(importer):
    for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252"):
        choose_file(importer, f"Café {encoding}\r\n{SOUND}\r\n".encode(encoding))
        expect(field(importer)).to_have_value(f"Café {encoding}\n{SOUND}\n")
        expect(verdict(importer).get_by_role("heading")).to_have_text("One solution")
    for content, cause in ((b"\x89PNG\r\n\0\0\0", "not text"), (b" " * 300_000, "over 190 KB")):
        choose_file(importer, content)
        expect(importer.page.locator("#fault")).to_contain_text(cause)
        expect(field(importer)).to_have_value(f"Café cp1252\n{SOUND}\n")
    importer.forgive("422")


def test_checking_is_help_and_the_puzzle_can_be_printed_and_raced(desktop):
    attempt = desktop.start("futoshiki", size=4)
    desktop.page.goto("/import")
    expect(desktop.page.locator("#source")).to_contain_text("counts as help")
    check(desktop, json.dumps(attempt["chart"]["puzzle"], indent=2))
    expect(desktop.button("Print")).to_be_visible()
    assert desktop.api("GET", f"attempts/{attempt['id']}")["practice_reason"] == "assisted"
    (sheet,) = pypdfium2.PdfDocument(desktop.page.pdf())
    assert sheet.get_textpage().get_text_range().startswith("Futoshiki")
    desktop.button("Race").click()
    expect(desktop.button("Start race")).to_be_visible()
    assert desktop.race()["custom"]
