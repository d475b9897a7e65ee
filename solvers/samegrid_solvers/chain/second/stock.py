"""Every rod that a board has room for, and which of them can serve each point.

Odd and even rods alternate. So each point is on exactly one even rod, or inside an odd one, or
else is an end of the chain; the menu of a bare point offers these cases without overlap.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations

from samegrid_games.game import Cell


class Stock:
    """Points are numbered as given, and rods longest first. A set of rods has a bit for each.

    With `pair_off`, a rod is followed by its copies, which are where it lands if the board is
    turned or flipped onto itself.
    """

    def __init__(self, points: Sequence[Cell], *, pair_off: bool) -> None:
        rods = sorted(_straight_runs(points), key=len, reverse=True)
        self.is_copy = [False] * len(rods)
        if pair_off:
            families = _families(rods, points)
            rods = [rod for family in families for rod in family]
            self.is_copy = [rod is not family[0] for family in families for rod in family]
        self.count = len(points)
        self.tails = [rod[0] for rod in rods]
        self.heads = [rod[-1] for rod in rods]
        self.lengths = [len(rod) - 1 for rod in rods]
        self.insides = [sum(1 << point for point in rod[1:-1]) for rod in rods]
        self.longest = max(self.lengths, default=1)
        inner, ending = [0] * len(points), [0] * len(points)
        of_length = [0] * (self.longest + 2)
        for number, rod in enumerate(rods):
            single = 1 << number
            of_length[len(rod) - 1] |= single
            ending[rod[0]] |= single
            ending[rod[-1]] |= single
            for point in rod[1:-1]:
                inner[point] |= single
        odd = sum(of_length[1::2])
        self.menus = [
            menu
            for through, tipped in zip(inner, ending, strict=True)
            for menu in (through | tipped & ~odd, tipped, tipped & odd)
        ]
        """Three a point: for when it is bare, holds one rod, and is a bare end of the chain."""
        self.clashes = []
        """For each rod, those that cannot be placed with it."""
        for rod in rods:
            suited = of_length[len(rod) - 2] | of_length[len(rod)]
            clash = inner[rod[0]] | inner[rod[-1]] | (ending[rod[0]] | ending[rod[-1]]) & ~suited
            for point in rod[1:-1]:
                clash |= inner[point] | ending[point]
            self.clashes.append(clash)


def _families(rods: list[list[int]], points: Sequence[Cell]) -> list[list[list[int]]]:
    cubes = [(q, r, -q - r) for q, r in points]
    views = []
    for sign in (1, -1):
        for x, y in permutations(range(3), 2):
            turned = [(sign * cube[x], sign * cube[y]) for cube in cubes]
            left, top = min(turned)
            views.append([(q - left, r - top) for q, r in turned])
    views = [view for view in views if set(view) == set(views[0])]
    families: dict[tuple[Cell, ...], list[list[int]]] = {}
    for rod in rods:
        name = min(tuple(sorted((view[rod[0]], view[rod[-1]]))) for view in views)
        families.setdefault(name, []).append(rod)
    return list(families.values())


def _straight_runs(points: Sequence[Cell]) -> Iterator[list[int]]:
    number_of = {point: number for number, point in enumerate(points)}
    for dq, dr in ((1, 0), (0, 1), (1, -1)):
        for q, r in points:
            if (q - dq, r - dr) in number_of:
                continue
            line: list[int] = []
            while (point := (q + dq * len(line), r + dr * len(line))) in number_of:
                line.append(number_of[point])
            for low, high in combinations(range(len(line)), 2):
                yield line[low : high + 1]
