"""Random divisions of a board into regions, for version 1 of the generator."""

from samegrid_games.compass.puzzle import CompassPuzzle
from samegrid_solvers.rng import Rng

MAX_APPETITE = 4


def grow(board: CompassPuzzle, count: int, rng: Rng) -> list[list[int]]:
    """The cells of `count` regions. Each grows at its own pace, and likes to put out arms."""
    cells = range(board.rows * board.cols)
    beside = [board.neighbours(cell) for cell in cells]
    regions = [[cell] for cell in rng.shuffled(cells)[:count]]
    free = set(cells).difference(*regions)
    turns = [region for region in regions for _ in range(1 + rng.below(MAX_APPETITE))]
    while free:
        region = rng.choice(turns)
        edge = [near for cell in region for near in beside[cell] if near in free]
        if not edge:
            turns = [other for other in turns if other is not region]
            continue
        arms = [cell for cell in edge if edge.count(cell) == 1]
        cell = rng.choice(arms or edge)
        region.append(cell)
        free.remove(cell)
    return regions


def is_varied(board: CompassPuzzle, regions: list[list[int]]) -> bool:
    """Whether the regions differ in size, none swamps the board, and most are more than boxes."""
    sizes = sorted(map(len, regions))
    boxes = sum(_is_box(board, region) for region in regions)
    return (
        sizes[1] > 2
        and 2 * sizes[0] <= sizes[-1] <= 2 * sum(sizes) // len(regions) + 1
        and 2 * len(set(sizes)) > len(regions)
        and 4 * boxes <= len(regions)
    )


def _is_box(board: CompassPuzzle, region: list[int]) -> bool:
    """A single cell and a strip are boxes too."""
    rows, cols = zip(*map(board.cell, region), strict=True)
    return len(set(rows)) * len(set(cols)) == len(region)
