"""Plain reasoning on a grid: a list that holds, for each cell, the set of values left to it."""

from itertools import combinations


class Grid:
    def __init__(self, puzzle, solution):
        self.cols = len(solution[0])
        self.answers = [value for row in solution for value in row]
        self.cells = range(len(self.answers))
        self.beside = [
            [other for other in self.cells if self.distance(cell, other) == 1]
            for cell in self.cells
        ]

    def distance(self, one, other):
        return abs(one // self.cols - other // self.cols) + abs(one % self.cols - other % self.cols)

    def start(self):
        return [
            {self.givens[cell]} if cell in self.givens else set(self.values) for cell in self.cells
        ]

    def blanks(self):
        return [cell for cell in self.cells if cell not in self.givens]


class Latin(Grid):
    has_notes = True

    def __init__(self, puzzle, solution):
        super().__init__(puzzle, solution)
        size = self.cols
        self.values = range(1, size + 1)
        self.givens = {cell: digit for cell, digit in enumerate(puzzle.givens) if digit}
        self.lines = [self.cells[row * size : row * size + size] for row in range(size)]
        self.lines += [self.cells[col::size] for col in range(size)]
        self.edges = list(self.edges_of(puzzle.signs))

    def move(self, cells, value, op="set"):
        row, col = divmod(cells[0], self.cols)
        return {"op": op, "row": row, "col": col, "digit": value}

    def narrowed(self, left, written):
        """After one look at each clue. Only a digit that is written is struck from its lines."""
        after = [set(values) for values in left]
        for line in self.lines:
            taken = {digit for cell in line if cell in written for digit in left[cell]}
            free = [cell for cell in line if cell not in written]
            for cell in free:
                after[cell] -= taken
            for digit in set(self.values) - taken:
                places = [cell for cell in free if digit in left[cell]]
                if len(places) == 1:
                    after[places[0]] &= {digit}
                elif not places:
                    after[line[0]] = set()
            for one, other in combinations([cell for cell in free if len(left[cell]) == 2], 2):
                for cell in set(free) - {one, other} if left[one] == left[other] else ():
                    after[cell] -= left[one]
        for one, other, fits in self.edges:
            after[one] = {a for a in after[one] if any(fits(a, b) for b in left[other])}
            after[other] = {b for b in after[other] if any(fits(a, b) for a in left[one])}
        return after


class Futoshiki(Latin):
    def edges_of(self, signs):
        return [(low, high, lambda a, b: a < b) for low, high in signs]


class SignIn(Latin):
    def edges_of(self, signs):
        for low, high in signs:
            yield low, high, lambda a, b: b - a == 1
        for one in self.cells:
            for other in self.beside[one]:
                if one < other and (one, other) not in signs and (other, one) not in signs:
                    yield one, other, lambda a, b: abs(a - b) > 1


class Compass(Grid):
    has_notes = False

    def __init__(self, puzzle, solution):
        super().__init__(puzzle, solution)
        self.values = range(len(puzzle.compasses))
        self.givens = {home: region for region, home in enumerate(puzzle.homes())}
        self.counts = [
            (region, count, {at for at in self.cells if compass.sees(puzzle.cell(at))[way]})
            for region, compass in enumerate(puzzle.compasses)
            for way, count in enumerate(compass.counts)
            if count is not None
        ]

    def move(self, cells, value):
        places = [list(divmod(cell, self.cols)) for cell in cells]
        return {"op": "paint", "cells": places, "region": value}

    def narrowed(self, left, written):
        """After one look at each compass. Only a cell that is painted is counted."""
        after = [set(values) for values in left]
        rooms = [{at for at in self.cells if region in left[at]} for region in self.values]
        for home, region in self.givens.items():
            room, own = rooms[region], rooms[region] & written
            for cell in room - self.reach(home, room):
                after[cell].discard(region)
            joined = self.reach(home, own)
            exits = {other for cell in joined for other in self.beside[cell]} & room - own
            is_short = any(r == region and len(own & side) < n for r, n, side in self.counts)
            if len(exits) == 1 and (is_short or joined != own):
                after[exits.pop()] &= {region}
        for region, count, side in self.counts:
            room = rooms[region] & side
            own = room & written
            if not len(own) <= count <= len(room):
                return [set() for _ in left]
            for cell in room - own:
                if len(own) == count:
                    after[cell].discard(region)
                elif len(room) == count:
                    after[cell] &= {region}
        return after

    def reach(self, home, room):
        reached, edge = {home}, [home]
        for cell in edge:
            more = room.intersection(self.beside[cell]) - reached
            reached |= more
            edge += more
        return reached


GRIDS = {"futoshiki": Futoshiki, "sign-in": SignIn, "compass": Compass}
