"""The grid games for OR-Tools CP-SAT: a Boolean for each value of each cell.

Without presolve and the linear relaxation, these were quicker than CP-SAT's defaults, and for the
digit games about as quick as integers under AllDifferent, or quicker.
"""

from ortools.sat.python import cp_model

from samegrid_games.digits.puzzle import unsigned_pairs


class GridModel:
    def __init__(self, cells, values, *, tuned=True):
        self.model = cp_model.CpModel()
        self.values = values
        self.holds = [[self.model.new_bool_var("") for _ in values] for _ in range(cells)]
        for options in self.holds:
            self.model.add_exactly_one(options)
        self.solver = solver = cp_model.CpSolver()
        solver.parameters.num_workers = 1
        if tuned:
            solver.parameters.cp_model_presolve = False
            solver.parameters.cp_model_probing_level = 0
            solver.parameters.linearization_level = 0
            solver.parameters.symmetry_level = 0

    def search(self, seconds):
        """Whether a solution is left, or None if time ran out."""
        self.solver.parameters.max_time_in_seconds = seconds
        status = self.solver.solve(self.model)
        assert status != cp_model.MODEL_INVALID
        return None if status == cp_model.UNKNOWN else status != cp_model.INFEASIBLE

    def take_solution(self):
        """Each cell's value in the solution just found, which is then forbidden."""
        chosen = [[*map(self.solver.value, options)].index(1) for options in self.holds]
        self.model.add_bool_or(~options[at] for options, at in zip(self.holds, chosen, strict=True))
        return [self.values[at] for at in chosen]


def futoshiki(puzzle):
    grid = _latin_square(puzzle)
    _relate(grid, puzzle.signs, lambda low, high: low < high)
    return grid


def sign_in(puzzle):
    grid = _latin_square(puzzle)
    _relate(grid, puzzle.signs, lambda low, high: low + 1 == high)
    _relate(grid, unsigned_pairs(puzzle.size, puzzle.signs), lambda a, b: abs(a - b) > 1)
    return grid


def compass(puzzle, *, tuned=True):
    """Regions are connected since every other cell has a parent that is nearer to its compass."""
    cells, homes = range(puzzle.rows * puzzle.cols), puzzle.homes()
    grid = GridModel(len(cells), range(len(homes)), tuned=tuned)
    model, holds = grid.model, grid.holds
    for region, each in enumerate(puzzle.compasses):
        model.add_bool_or(holds[homes[region]][region])
        for way, count in enumerate(each.counts):
            if count is not None:
                seen = [holds[cell][region] for cell in cells if each.sees(puzzle.cell(cell))[way]]
                model.add(sum(seen) == count)
    deepest = len(cells) - len(homes)
    depths = [0 if cell in homes else model.new_int_var(1, deepest, "") for cell in cells]
    for cell in (cell for cell in cells if cell not in homes):
        parents = {other: model.new_bool_var("") for other in puzzle.neighbours(cell)}
        model.add_bool_or(parents.values())
        for other, is_parent in parents.items():
            model.add(depths[other] < depths[cell]).only_enforce_if(is_parent)
            for mine, theirs in zip(holds[cell], holds[other], strict=True):
                model.add_bool_or(~is_parent, ~mine, theirs)
                model.add_bool_or(~is_parent, mine, ~theirs)
        # Implied, but it lets the search see an isolated cell at once.
        for region, mine in enumerate(holds[cell]):
            model.add_bool_or(~mine, *(holds[other][region] for other in parents))
    return grid


def _latin_square(puzzle):
    size = puzzle.size
    grid = GridModel(size * size, range(1, size + 1))
    for options, given in zip(grid.holds, puzzle.givens, strict=True):
        if given:
            grid.model.add_bool_or(options[given - 1])
    for line in range(size):
        for cells in (grid.holds[line * size : (line + 1) * size], grid.holds[line::size]):
            for places in zip(*cells, strict=True):
                grid.model.add_exactly_one(places)
    return grid


def _relate(grid, pairs, allows):
    """A digit on either side needs one that it allows on the other."""
    digits = grid.values
    for one, other in pairs:
        left, right = grid.holds[one], grid.holds[other]
        for digit in digits:
            after = (right[each - 1] for each in digits if allows(digit, each))
            before = (left[each - 1] for each in digits if allows(each, digit))
            grid.model.add_bool_or(~left[digit - 1], *after)
            grid.model.add_bool_or(~right[digit - 1], *before)
