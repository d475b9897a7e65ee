"""Reading and playing a digit game's board."""

from playwright.sync_api import expect


def cell(visitor, move):
    return visitor.page.locator(f'[data-cell="{move["row"]},{move["col"]}"]')


def selected(visitor):
    place = visitor.page.locator("[aria-selected=true]").get_attribute("data-cell")
    return dict(zip(("row", "col"), map(int, place.split(",")), strict=True))


def texts(visitor):
    """What each cell shows, in row order."""
    return visitor.page.get_by_role("gridcell").all_text_contents()


def expect_texts(visitor, wanted):
    expect(visitor.page.get_by_role("gridcell")).to_have_text(wanted)


def walk(start, end):
    """The directions from one cell to another."""
    down, right = end["row"] - start["row"], end["col"] - start["col"]
    return ["Down"] * down + ["Up"] * -down + ["Right"] * right + ["Left"] * -right


def type_moves(visitor, moves):
    at = selected(visitor)
    for move in moves:
        for key in [*(f"Arrow{way}" for way in walk(at, move)), str(move["digit"])]:
            visitor.page.keyboard.press(key)
        at = move


def tap_moves(visitor, moves):
    for move in moves:
        cell(visitor, move).tap()
        visitor.page.locator(f'.digit-keys [data-argument="{move["digit"]}"]').tap()


def press_moves(visitor, moves, size):
    """By controller, starting with 1 as the chosen digit."""
    at, digit = selected(visitor), 1
    for move in moves:
        visitor.controller(*walk(at, move), *["X"] * ((move["digit"] - digit) % size), "A")
        at, digit = move, move["digit"]
