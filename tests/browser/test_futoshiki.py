import re

import pytest
from playwright.sync_api import expect

from tests.browser import digits
from tests.browser.digits import cell, selected, texts


@pytest.fixture
def moves(desktop):
    """The winning moves of a 4×4 that `desktop` has just started, with the first one selected."""
    desktop.start("futoshiki", size=4, seed=1)
    return desktop.winning_moves()


def press(visitor, *keys):
    for key in keys:
        visitor.page.keyboard.press(key)


def ops(visitor):
    return [move["op"] for move in visitor.attempt()["moves"]]


def test_a_chart_is_finished_by_keyboard_and_replayed_as_practice(desktop, moves):
    first = cell(desktop, moves[0])
    press(desktop, "n", "1", "3", "4", "3")
    expect(first).to_have_accessible_name(re.compile("blank, notes 1 4"))
    for keys, text, score in [
        (["n", "2"], "2", 999),
        (["2", "5"], "2", 999),
        (["Backspace"], "", 999),
        (["z"], "2", 999),
        (["Control+z"], "14", 1000),
        (["y"], "2", 999),
        (["Delete", "Enter"], "2", 998),
        (["r", "Escape"], "2", 998),
        (["r", "Tab", "Enter", "z"], "", 998),
    ]:
        press(desktop, *keys)
        expect(first).to_have_text(text)
        expect(desktop.field("score")).to_have_text(str(score))

    # A finish in under 150 ms a cell would be held, and get no rank.
    expect(desktop.field("clock")).not_to_have_text(re.compile("^0:0[0-2]$"))
    digits.type_moves(desktop, moves)
    expect(desktop.page.locator(".outcome")).to_contain_text(
        re.compile(r"984[\s\S]*(Only you|\d\w\w of \d)")
    )
    assert desktop.accessibility_faults() == []
    solved = texts(desktop)
    press(desktop, "z", "Backspace")
    assert texts(desktop) == solved

    desktop.button("Replay as practice").click()
    expect(desktop.field("reason")).to_contain_text("Practice: you have met this puzzle")
    expect(first).to_have_text("")


@pytest.mark.essential
def test_a_chart_is_finished_by_touch(phone):
    phone.start("futoshiki", size=4, seed=1)
    moves = phone.winning_moves()
    phone.button("Notes").tap()
    digits.tap_moves(phone, moves[:1])
    for name in ("Notes", "Erase", "Undo", "Redo", "Restart"):
        phone.button(name).tap()
    phone.confirm("Restart")
    assert ops(phone) == ["note", "erase", "undo", "redo", "restart"]

    phone.page.get_by_text("Other ways to choose a cell").tap()
    phone.page.get_by_role("combobox").select_option(label="Row 2, column 2")
    for way, row, col in [("Up", 0, 1), ("Left", 0, 0), ("Down", 1, 0), ("Right", 1, 1)]:
        phone.button(way).tap()
        assert selected(phone) == {"row": row, "col": col}

    digits.tap_moves(phone, moves)
    phone.button("Next puzzle").tap()
    expect(phone.field("score")).to_have_text("1000")
    assert phone.attempt()["chart"]["seed"] != 1


def test_a_chart_is_started_and_finished_by_controller(desktop):
    desktop.page.goto("/play/futoshiki?size=4&seed=1")
    desktop.controller("Down", "A")
    desktop.wait_for_table()
    desktop.controller("A", "Y", "RB", "LB", "RT", "A", "RT", "LT")
    assert ops(desktop) == ["set", "undo", "redo", "undo", "note", "erase"]
    for button, title in [("Start", "Settings"), ("Back", "Rules"), ("RS", "Menu")]:
        desktop.controller(button)
        expect(desktop.page.get_by_role("dialog", name=title)).to_be_visible()
        desktop.controller("B")
        expect(desktop.page.get_by_role("dialog")).to_have_count(0)

    digits.press_moves(desktop, desktop.winning_moves(), 4)
    expect(desktop.button("Next puzzle")).to_be_visible()
    desktop.controller("A", "A")
    expect(desktop.field("score")).to_have_text("1000")


def test_fill_one_cell_asks_before_it_spoils_a_ranked_attempt(desktop, moves):
    cell(desktop, moves[3]).click()
    desktop.choose("Fill one cell")
    desktop.confirm("Cancel")
    assert desktop.attempt()["ranked"]
    desktop.choose("Fill one cell")
    desktop.confirm("Fill one cell")
    expect(cell(desktop, moves[3])).to_have_text(str(moves[3]["digit"]))
    expect(desktop.field("reason")).to_contain_text("Practice: you had help")
    desktop.choose("Fill one cell")
    expect(cell(desktop, moves[0])).to_have_text(str(moves[0]["digit"]))


def test_reveal_shows_the_answer_over_entries_that_are_kept(desktop, moves):
    press(desktop, str(moves[0]["digit"] % 4 + 1))
    mine = texts(desktop)
    desktop.choose("Reveal solution")
    desktop.confirm("Reveal solution")
    expect(cell(desktop, moves[0])).to_have_text(str(moves[0]["digit"]))
    expect(desktop.field("standing")).to_have_text("Practice")
    press(desktop, "Backspace")
    desktop.button("Show my board").click()
    assert texts(desktop) == mine


def test_a_bad_seed_keeps_the_board_and_a_good_one_replaces_it(desktop, moves):
    before = texts(desktop)
    desktop.choose("Size, difficulty or number")
    dialog = desktop.page.get_by_role("dialog")
    dialog.get_by_label("Puzzle number", exact=True).fill("1.5")
    desktop.confirm("Open this number")
    expect(dialog.get_by_role("alert")).to_contain_text("A puzzle number is a whole number")
    assert texts(desktop) == before

    dialog.get_by_label("5×5").check()
    dialog.get_by_label("Puzzle number", exact=True).fill(" 77 ")
    desktop.confirm("Open this number")
    expect(desktop.field("title")).to_have_text("Futoshiki 5×5")
    desktop.choose("About this puzzle")
    expect(dialog).to_contain_text(re.compile(r"Puzzle number77(Proof by \D+[\d,]+ steps?){2}"))


def test_cells_and_the_text_version_tell_each_sign(desktop):
    attempt = desktop.start("futoshiki", size=4, seed=1)
    puzzle = attempt["chart"]["puzzle"]
    given = {(row, col) for row, col, _ in puzzle["givens"]}
    r1, c1, r2, c2 = next(s for s in puzzle["less"] if not given & {(*s[:2],), (*s[2:],)})
    low, high = {"row": r1, "col": c1, "digit": 4}, {"row": r2, "col": c2, "digit": 1}
    digits.type_moves(desktop, [low, high])
    name = f"Row {r1 + 1}, column {c1 + 1}: 4, .*less than the cell.*conflict: .*broken sign"
    expect(cell(desktop, low)).to_have_accessible_name(re.compile(name))
    desktop.choose("Board as text")
    signs = desktop.page.get_by_role("dialog").get_by_role("listitem")
    expect(signs).to_have_count(len(puzzle["less"]))
    claim = f"Row {r1 + 1}, column {c1 + 1} is less than row {r2 + 1}, column {c2 + 1}: broken"
    assert claim in signs.all_text_contents()


def test_keys_work_on_other_layouts_and_on_the_number_pad(desktop, moves):
    def strike(key, code):
        desktop.page.locator(":focus").dispatch_event("keydown", {"key": key, "code": code})

    place = selected(desktop)
    strike("ArrowDown", "Numpad2")  # Num Lock is off.
    strike("я", "KeyZ")
    strike("غ", "KeyY")
    strike("z", "KeyY")  # QWERTZ
    strike("т", "KeyN")
    strike("3", "Numpad3")
    strike("&", "Digit1")  # AZERTY
    assert ops(desktop) == ["set", "undo", "redo", "undo", "note", "note"]
    expect(cell(desktop, place)).to_have_text("13")
    assert selected(desktop) == place
    strike("ق", "KeyR")
    expect(desktop.button("Cancel")).to_be_visible()


def test_typing_in_a_field_leaves_the_board_alone(desktop, moves):
    press(desktop, "3")
    desktop.button("Settings").click()
    name = desktop.page.get_by_label("Name")
    name.clear()
    name.press_sequentially("Ryan Z 12")
    name.press("Enter")
    expect(desktop.page.get_by_text("Name saved.")).to_be_visible()
    assert desktop.api("GET", "me")["name"] == "Ryan Z 12"
    desktop.confirm("Close")
    expect(desktop.page.get_by_role("dialog")).to_have_count(0)
    expect(desktop.button("Notes")).to_have_attribute("aria-pressed", "false")
    assert ops(desktop) == ["set"]


_CUES = """() => {
  const light = (colour) => colour.match(/[\\d.]+/g).slice(0, 3)
    .map((part) => ((part / 255 + 0.055) / 1.055) ** 2.4)
    .reduce((sum, part, at) => sum + part * [0.2126, 0.7152, 0.0722][at], 0.05);
  const contrast = (a, b) => Math.max(light(a) / light(b), light(b) / light(a));
  const style = (selector, part) => getComputedStyle(document.querySelector(selector), part);
  const chosen = style("[aria-selected=true] .face");
  const corner = style("[data-conflict] .face", "::after");
  return {
    corner: parseFloat(corner.width) > 8 &&
      contrast(corner.backgroundColor, style("[data-conflict] .face").backgroundColor) > 3,
    ring: parseFloat(chosen.outlineWidth) >= 3 &&
      contrast(chosen.outlineColor, style("html").backgroundColor) > 3,
    notes: contrast(style("[aria-selected=true] small").color, chosen.backgroundColor) > 4.5,
  };
}"""


def test_conflicts_the_selection_and_its_notes_show_without_colour(desktop, moves):
    digits.type_moves(desktop, [{**move, "digit": 1} for move in moves[:2]])
    press(desktop, "n")
    digits.type_moves(desktop, moves[5:6])
    for scheme in ("light", "dark"):
        desktop.page.emulate_media(color_scheme=scheme)
        assert desktop.page.evaluate(_CUES) == {"corner": True, "ring": True, "notes": True}


def test_settings_apply_at_once_and_last(desktop, moves):
    digits.type_moves(desktop, [{**move, "digit": 1} for move in moves[:2]])
    conflicts = desktop.page.locator("[data-conflict]")
    expect(conflicts).not_to_have_count(0)
    desktop.choose("Settings")
    expect(desktop.page.get_by_label("Sound")).not_to_be_checked()
    assert desktop.accessibility_faults() == []
    for label in ("Dark", "Sound", "Mark conflicts", "Show the clock"):
        desktop.page.get_by_label(label).click()
    expect(conflicts).to_have_count(0)

    desktop.page.reload()
    desktop.wait_for_table()
    desktop.page.evaluate("void (OscillatorNode.prototype.stop = () => (window.heard = true))")
    press(desktop, "2")
    assert desktop.page.evaluate("window.heard")
    expect(desktop.page.locator("html")).to_have_css("color-scheme", "dark")
    expect(desktop.field("clock")).to_be_hidden()
    expect(conflicts).to_have_count(0)


def test_the_pad_shows_the_cells_notes_and_the_digits_that_are_all_placed(desktop, moves):
    placed, noted = (desktop.page.locator(f".digit-keys [data-{x}]") for x in ("placed", "noted"))
    press(desktop, "n", "1", "4", "n")
    expect(noted).to_have_text(["1", "4"])
    digits.type_moves(desktop, [move for move in moves if move["digit"] == 3])
    expect(placed).to_have_text(["3"])
    press(desktop, "z")
    expect(placed).to_have_count(0)
