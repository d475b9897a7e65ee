"""Every rod that a board has room for, and which of them can serve each point.

Odd and even rods alternate. So each point is on exactly one even rod, or inside an odd one, or
else is an end of the chain; the menu of a bare point offers these cases without overlap.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations

from samegrid_games.game import Cell


class Stock:
    """Points are numbered as given, and rods longest first."""

    def __init__(self, points: Sequence[Cell]) -> None:
        rods = sorted(_straight_runs(points), key=len, reverse=True)
        self.count = len(points)
        self.tails = [rod[0] for rod in rods]
        self.heads = [rod[-1] for rod in rods]
        self.lengths = [len(rod) - 1 for rod in rods]
        self.insides = [sum(1 << point for point in rod[1:-1]) for rod in rods]
        self.longest = max(self.lengths, default=1)
        self.kinds = self.longest + 3
        """Menus a point: bare, then by the length of the one rod it holds, and last a bare end."""
        menus: list[list[list[int]]] = [[[] for _ in range(self.kinds)] for _ in points]
        for number, (rod, length) in enumerate(zip(rods, self.lengths, strict=True)):
            for point in rod[1:-1] if length % 2 else rod:
                menus[point][0].append(number)
            for tip in (rod[0], rod[-1]):
                menus[tip][length + 1].append(number)
                if length > 1:
                    menus[tip][length - 1].append(number)
                if length % 2:
                    menus[tip][-1].append(number)
        self.menus = [menu for of_point in menus for menu in of_point]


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
