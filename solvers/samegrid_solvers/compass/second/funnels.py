"""Clauses that keep every region in one piece, at the price of ruling out some true solutions.

Where regions have room, cuts chase one broken model after another. A funnel puts each region's
cells in an order, and lets it have a cell only beside an earlier one of its own.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from random import Random

from samegrid_solvers.compass.second.encoding import Clause, Encoding, any_of

DETOUR = 4
"""How much longer a way is through a cell that the last model gave to another region."""


def funnel(encoding: Encoding, owners: list[int], random: Random) -> Iterator[Clause]:
    """The order is by distance from the compass, blurred so that no two funnels are alike."""
    for region, (home, claims) in enumerate(zip(encoding.homes, encoding.regions, strict=True)):
        earlier: set[int] = set()
        nearest = [(0.0, home)]
        while nearest:
            distance, cell = heappop(nearest)
            if cell in earlier:
                continue
            beside = encoding.beside[cell]
            if cell != home:
                yield [-claims[cell], *any_of(claims, (near for near in beside if near in earlier))]
            earlier.add(cell)
            for near in beside:
                if near in claims and near not in earlier:
                    length = DETOUR if owners and owners[near] != region else 1
                    heappush(nearest, (distance + length * (1 + 2 * random.random()), near))
