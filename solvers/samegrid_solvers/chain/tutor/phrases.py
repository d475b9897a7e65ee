"""The phrases of Chain's hints. Points and directions are named as the play page names them."""

from collections.abc import Sequence

from samegrid_games.chain.board import ChainBoard
from samegrid_games.chain.lattice import DIRECTIONS, distance, span
from samegrid_games.chain.puzzle import ChainPuzzle
from samegrid_games.game import Cell
from samegrid_solvers.chain.tutor.flaws import Flaw
from samegrid_solvers.english import counted, listed

_HEADINGS = ("east", "south-east", "south-west", "west", "north-west", "north-east")
_WOULD = {
    "stuck": "leave no room for the next rod",
    "cut_off": "cut points off",
    "no_way_home": "leave no way back to the start",
    "dead_ends": "leave a dead end that the chain cannot finish in",
    "lengths": "leave a number of points that the next rods cannot add up to",
}


def row_of(puzzle: ChainPuzzle, point: Cell) -> str:
    return f"row {len({r for _, r in puzzle.points + puzzle.walls if r <= point[1]})}"


def address(puzzle: ChainPuzzle, point: Cell) -> str:
    """Walls count, since they are drawn."""
    place = sum(r == point[1] and q <= point[0] for q, r in puzzle.points + puzzle.walls)
    return f"{row_of(puzzle, point)}, point {place}"


def rod_to(puzzle: ChainPuzzle, tip: Cell, to: Cell) -> str:
    q, r = span(tip, to)[0]
    heading = _HEADINGS[DIRECTIONS.index((q - tip[0], r - tip[1]))]
    return f"a rod of length {distance(tip, to)} {heading}, to {address(puzzle, to)}"


def spoilt_rods(flaws: Sequence[Flaw]) -> str:
    """What is wrong with all the rods that fit but one."""
    harms = listed(dict.fromkeys(_WOULD[flaw.name] for flaw in flaws), "or")
    return f"Only one rod is safe: any other would {harms}."


def harm_of(flaws: Sequence[Flaw]) -> str:
    """The same in a few words, to follow "would"."""
    first, *others = {flaw.name for flaw in flaws}
    return "leave no way to finish" if others else _WOULD[first]


def trouble(puzzle: ChainPuzzle, board: ChainBoard, flaw: Flaw, *, circuit: bool) -> str:
    first, count = address(puzzle, flaw.points[0]), len(flaw.points)
    match flaw.name:
        case "closed_early":
            return f"The chain is closed with {counted(count, 'point')} still uncovered."
        case "stuck" if not board.rods:
            return "No rod can leave this start."
        case "stuck":
            last = distance(*board.rods[-1])
            lengths = "2" if last == 1 else f"{last - 1} or {last + 1}"
            return f"The next rod must have length {lengths}, and there is no room for it."
        case "cut_off" if count == 1:
            return f"The chain has cut off {first} from the other free points."
        case "cut_off":
            return (
                f"The chain has cut off {count} points from the other free ones. "
                f"One of them is {first}."
            )
        case "no_way_home":
            return "There is no way left to lay a closing rod back to the start."
        case "dead_ends" if circuit:
            return f"There is just one way into {first}, so a circuit could not get out again."
        case "dead_ends":
            return (
                f"There is just one way into {first}, and just one into "
                f"{address(puzzle, flaw.points[1])}. The chain cannot end at both."
            )
    left = f"the {count} free points" if count > 1 else "the last free point"
    return (
        f"After a rod of length {distance(*board.rods[-1])}, no run of rods is exactly long enough "
        f"to cover {left}{' and get back to the start' if circuit else ''}."
    )


def prospect(rods: int, fewest: int, *, is_certain: bool, circuit: bool) -> str:
    """The length of the best finish, to follow "can be finished"."""
    total = f"with {counted(rods, 'rod')} in all"
    best = "the shortest circuit" if circuit else "par"
    if rods < fewest:
        return f"{total}, which is under par"
    if rods == fewest:
        return f"{total}, which is {'the fewest possible' if circuit else best}"
    if not is_certain:
        return f"{total}, and perhaps with fewer"
    return f"with {rods} rods at best, {rods - fewest} more than {best}"
