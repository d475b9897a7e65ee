"""People who have the answer before they start."""


def by_rows(grid, rng):
    return grid.blanks()


def by_columns(grid, rng):
    return sorted(grid.blanks(), key=lambda cell: cell % grid.cols)


def at_random(grid, rng):
    return rng.sample(grid.blanks(), len(grid.blanks()))


def plainly(grid, cells, rng):
    return [grid.move([cell], grid.answers[cell]) for cell in cells]


def with_notes(grid, cells, rng):
    """Compass has none, so there the copier clears cells that are still empty."""
    moves = []
    for cell, move in zip(cells, plainly(grid, cells, rng), strict=True):
        note = (rng.choice(grid.values), "note") if grid.has_notes else (None,)
        moves += [grid.move([cell], *note), move]
    return moves


def with_undo_and_redo(grid, cells, rng):
    *moves, last = plainly(grid, cells, rng)
    return [*(each for move in moves for each in (move, {"op": "undo"}, {"op": "redo"})), last]


def with_a_wrong_entry(grid, cells, rng):
    """It is made first, and stays until its cell's turn."""
    cell = rng.choice(cells)
    wrong = rng.choice([value for value in grid.values if value != grid.answers[cell]])
    return [grid.move([cell], wrong), *plainly(grid, cells, rng)]


ORDERS = (by_rows, by_columns, at_random)
MANNERS = (plainly, with_notes, with_undo_and_redo, with_a_wrong_entry)


def copied(grid, order, manner, ms_a_cell, rng):
    """Padding takes no extra time."""
    cells = order(grid, rng)
    moves = manner(grid, cells, rng)
    total = ms_a_cell * len(cells)
    return [(total * count // len(moves), move) for count, move in enumerate(moves, 1)]
