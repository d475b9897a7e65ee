"""Reading and playing a Compass board."""

import re
from itertools import pairwise
from string import ascii_uppercase

from playwright.sync_api import expect

from tests.browser import digits

POINTS = {"n": (-1, 0), "e": (0, 1), "s": (1, 0), "w": (0, -1)}


def puzzle_from(drawing):
    """Rows of regions' letters, in which a capital is a compass. Every count is printed."""
    rows = drawing.split()
    cells = {(r, c): letter for r, row in enumerate(rows) for c, letter in enumerate(row)}
    compasses = []
    for letter, (row, col) in sorted((v, k) for k, v in cells.items() if v.isupper()):
        own = [(r - row, c - col) for (r, c), other in cells.items() if other.upper() == letter]
        counts = {k: sum(r * y + c * x > 0 for r, c in own) for k, (y, x) in POINTS.items()}
        compasses.append({"row": row, "col": col, **counts})
    return {"game": "compass", "rows": len(rows), "cols": len(rows[0]), "compasses": compasses}


SMALL = puzzle_from("aAaab acBbb cCccb ddDcb")
LARGE = puzzle_from("""
    AaaBbbCccDdd aaabbbcccddd EeeFffGggHhh eeefffggghhh IiiJjjKkkLll iiijjjkkklll
    MmmNnnOooPpp mmmnnnoooppp QqqRrrSssTtt qqqrrrsssttt UuVvWwXxYyZz uuvvwwxxyyzz""")


def cell(visitor, row, col):
    return digits.cell(visitor, {"row": row, "col": col})


def centre(visitor, at):
    box = cell(visitor, *at).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def expect_board(visitor, drawing):
    """The letters drawn on the board, row by row, with a dot for an unclaimed cell."""
    letters = [letter.strip(".").upper() for letter in "".join(drawing.split())]
    slots = visitor.page.locator(".compass-board svg > g[transform]")
    expect(slots).to_have_text([re.compile(f"{letter or '^'}$") for letter in letters])


def expect_chosen(visitor, region):
    expect(visitor.page.locator(".readout b")).to_have_text(ascii_uppercase[region])


def hold_mouse(visitor, first, *rest, button="left"):
    """Presses on one cell and jumps to each of the others, with no event in between."""
    visitor.page.mouse.move(**centre(visitor, first))
    visitor.page.mouse.down(button=button)
    for at in rest:
        visitor.page.mouse.move(**centre(visitor, at))


def drag(visitor, *cells, button="left"):
    hold_mouse(visitor, *cells, button=button)
    visitor.page.mouse.up(button=button)


def swipe(visitor, *cells, ending="touchEnd"):
    """A real touch, which the browser would scroll with if the page let it."""
    first, *rest = [centre(visitor, at) for at in cells]
    events = [("touchStart", [first]), *(("touchMove", [point]) for point in rest), (ending, [])]
    session = visitor.page.context.new_cdp_session(visitor.page)
    for kind, points in events:
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    session.detach()


def press(visitor, keys):
    for key in keys.split():
        visitor.page.keyboard.press(key)


def _walks(visitor, moves):
    """For each cell to claim, its region and the directions that lead to it."""
    stops = [{"row": r, "col": c, **move} for move in moves for r, c in move["cells"]]
    for start, end in pairwise([digits.selected(visitor), *stops]):
        yield end["region"], digits.walk(start, end)


def type_moves(visitor, moves):
    for region, ways in _walks(visitor, moves):
        press(visitor, " ".join([str((region + 1) % 10), *(f"Arrow{w}" for w in ways), "Enter"]))


def press_moves(visitor, moves):
    """By controller, starting with A as the chosen compass."""
    chosen = 0
    for region, ways in _walks(visitor, moves):
        visitor.controller(*["RB"] * (region - chosen), *ways, "A")
        chosen = region


def tap_moves(visitor, moves):
    compasses = visitor.attempt()["chart"]["puzzle"]["compasses"]
    for move in moves:
        compass = compasses[move["region"]]
        for at in [(compass["row"], compass["col"]), *move["cells"]]:
            cell(visitor, *at).tap()
