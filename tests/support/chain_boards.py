"""Small Chain boards, and a search that knows nothing but the rules."""

from itertools import zip_longest

from hypothesis import strategies as st

from samegrid_games.chain.puzzle import checked_puzzle
from samegrid_solvers.chain.laying import Layer
from samegrid_solvers.rng import Rng

STEPS = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)]


def board_of(points, walls=()):
    return checked_puzzle(list(points), list(walls))


def triangle(side):
    return board_of((q, r) for q in range(side) for r in range(side - q))


def hexagon(side):
    axis = range(1 - side, side)
    return board_of((q, r) for q in axis for r in axis if abs(q + r) < side)


def rhombus(width, height):
    return board_of((q, r) for q in range(width) for r in range(height))


@st.composite
def walled_boards(draw):
    """Mostly without a solution."""
    frame = draw(st.sampled_from([triangle(4), triangle(5), hexagon(3), rhombus(4, 4)])).points
    walls = draw(st.sets(st.sampled_from(frame), max_size=8))
    return board_of(set(frame) - walls, walls)


@st.composite
def laid_boards(draw):
    """The points under a random chain, so always with a solution."""
    covered = [(0, 0)]
    lengths = [1, 2, 3, 4]
    for _ in range(draw(st.integers(0, 10))):
        q, r = covered[-1]
        rods = [
            [(q + dq * along, r + dr * along) for along in range(1, length + 1)]
            for length in lengths
            for dq, dr in STEPS
        ]
        rods = [rod for rod in rods if not set(rod) & set(covered)]
        if not rods:
            break
        rods.sort(key=lambda rod: sum(q * q + q * r + r * r for q, r in rod))
        rod = draw(st.sampled_from(rods[:3]))
        covered += rod
        lengths = [length for length in (len(rod) - 1, len(rod) + 1) if 0 < length <= 4]
    return board_of(covered)


def every_rod_count(puzzle):
    """The rod counts of all chains, and of all circuits, by trying everything."""
    chains, circuits = set(), set()

    def go_on(start, tip, free, lengths):
        if not free:
            chains.add(len(lengths))
        for dq, dr in STEPS:
            rod = []
            while True:
                point = (tip[0] + dq * (len(rod) + 1), tip[1] + dr * (len(rod) + 1))
                fits = not lengths or abs(len(rod) + 1 - lengths[-1]) == 1
                if point not in free:
                    is_home = point == start and len(rod) == len(free)
                    if is_home and fits and abs(len(rod) + 1 - lengths[0]) == 1:
                        circuits.add(len(lengths) + 1)
                    break
                rod.append(point)
                if fits:
                    go_on(start, point, free - set(rod), [*lengths, len(rod)])

    for start in puzzle.points:
        go_on(start, start, set(puzzle.points) - {start}, [])
    return chains, circuits


def hardest_boards():
    """By name, those that took the most steps in a sweep of shapes and a climb from the worst.

    A shape gives the q where each row starts, if not 0, and the number of points in each.
    """
    shapes = {
        "42 points, the most that are walked": ([2, 1], [6, 7, 8, 8, 7, 6]),
        "rhombus 9×7 less a corner": ([], [9, 9, 9, 9, 9, 8, 7]),
        "a lopsided hexagon": ([4, 3, 2], [5, 6, 7, 9, 9, 8, 7, 5, 4]),
        "a rhombus with a bump": ([], [7, 7, 8, 7, 7, 7, 7, 6, 4]),
        "a notched wedge": ([], [7, 7, 7, 6, 5, 4, 6, 6, 5, 4, 2, 1]),
    }
    return {
        name: board_of(
            (start + along, r)
            for r, (start, count) in enumerate(zip_longest(starts, counts, fillvalue=0))
            for along in range(count)
        )
        for name, (starts, counts) in shapes.items()
    }


def large_boards():
    """By name, boards of 45 to 60 points: whole shapes, then with few walls, then with many."""
    rng = Rng(1)

    def cut(side, low, high):
        return [(q, r) for q in range(side) for r in range(side) if low <= q + r <= high]

    boards = {
        "triangle 9": triangle(9),
        "triangle 10": triangle(10),
        "hexagon of 48": board_of(cut(8, 4, 11)),
        "hexagon of 56": board_of(cut(9, 4, 11)),
        **{f"rhombus {w}×{h}": rhombus(w, h) for w, h in [(7, 7), (8, 7), (10, 6), (12, 5)]},
        "hexagon 5 walled beside its centre": board_of(set(hexagon(5).points) - {(1, 0)}),
    }
    frames = {
        "hexagon 5": (hexagon(5).points, [60, 60, 59, 58, 56, 52]),
        "rhombus 8×7": (rhombus(8, 7).points, [55, 53]),
        "rhombus 9×7": (rhombus(9, 7).points, [60, 60]),
        "triangle 10": (triangle(10).points, [54, 50]),
        "triangle 11": (cut(11, 0, 10), [60, 55]),
    }
    for name, (frame, counts) in frames.items():
        for count in counts:
            boards[f"{name} cut to {count}, no. {len(boards)}"] = board_of(
                rng.shuffled(frame)[:count]
            )
    # Many walls at random seldom leave a solution, so these are the points under a chain.
    layer = Layer(rhombus(8, 8).points)
    for count, closed in [(48, True), (50, False), (54, False)]:
        while not (points := layer.lay(count, rng, closed=closed)):
            pass
        boards[f"{count} laid points"] = board_of(points)
    return boards
