"""Short-cuts for playing Chain in a browser."""

from playwright.sync_api import expect

from samegrid_solvers.atlas import atlas_of

_ROWS = {-1: range(-3, 4), 0: (-3, -1, 0, 2), 1: (-3, -2, 0, 1), 2: (-3, 0)}
ARCH = {
    "game": "chain",
    "points": [[q, r] for r, row in _ROWS.items() for q in row],
    "walls": [[-2, 0], [1, 0], [-1, 1], [-2, 2], [-1, 2]],
}
"""
o o o o o o o
 o x o o x o
  o o x o o
   o x x o
"""
PAR_CHAIN = [[-3, -1], [-3, 2], [-1, 0], [0, 0], [0, 2], [3, -1], [1, -1], [-2, -1]]
"""It covers `ARCH`, and cannot close."""
LONG_CHAIN = [
    [-3, -1],
    [-3, 1],
    [-3, 2],
    [-1, 0],
    [0, 0],
    [0, 2],
    [1, 1],
    [3, -1],
    [0, -1],
    [-2, -1],
]


def atlas_numbers(*, with_circuit):
    return [
        number
        for number, chart in enumerate(atlas_of("chain"), start=1)
        if (chart.facts["closed_minimum"] is not None) == with_circuit
    ]


def point(visitor, cell):
    return visitor.page.locator(f'[data-cell="{cell[0]},{cell[1]}"]')


def lay(visitor, stops):
    for stop in stops:
        point(visitor, stop).click()


def stops_of(moves):
    return [move["to"] for move in moves if "to" in move]


def centre(visitor, cell):
    box = point(visitor, cell).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def cursor(visitor):
    at = visitor.page.locator("[data-cell][tabindex='0']").get_attribute("data-cell")
    return [int(part) for part in at.split(",")]


def steer(visitor, press, to):
    """Brings the cursor to a point with `press("Up")` and the like."""
    for axis, ways in ((1, ("Up", "Down")), (0, ("Left", "Right"))):
        gap = to[axis] - cursor(visitor)[axis]
        for _ in range(abs(gap)):
            press(ways[gap > 0])
    assert cursor(visitor) == to


def cycle(visitor, press_next, to):
    """Brings the cursor round the legal stops to a point."""
    for _ in range(visitor.page.locator("[data-target]").count()):
        press_next()
        if cursor(visitor) == to:
            return
    raise AssertionError(f"{to} is not among the next stops")


def expect_said(visitor, text):
    expect(visitor.page.locator(".say")).to_contain_text(text)


def tally(visitor, name):
    return visitor.page.locator(f".chain-tally dt:text-is('{name}') + dd")
