"""The sentences of Chain's hints. Points and directions are named as the play page names them."""

from collections.abc import Iterator, Sequence

from samegrid_games.chain.board import ChainBoard
from samegrid_games.chain.lattice import DIRECTIONS, distance, span
from samegrid_games.chain.puzzle import ChainPuzzle
from samegrid_games.game import Cell
from samegrid_games.texts import AnyOf, Counted, Text
from samegrid_solvers.chain.tutor.flaws import Flaw

_HEADINGS = (
    Text("way a rod runs::to the east"),
    Text("way a rod runs::to the south-east"),
    Text("way a rod runs::to the south-west"),
    Text("way a rod runs::to the west"),
    Text("way a rod runs::to the north-west"),
    Text("way a rod runs::to the north-east"),
)
_HARMS = {
    "stuck": Text("Another rod would leave no room for the next one."),
    "cut_off": Text("Another rod would cut points off."),
    "no_way_home": Text("Another rod would leave no way back to the start."),
    "dead_ends": Text("Another rod would leave a dead end that the chain cannot finish in."),
    "lengths": Text(
        "Another rod would leave a number of points that the next rods cannot add up to."
    ),
}


def row_of(puzzle: ChainPuzzle, point: Cell) -> int:
    return len({r for _, r in puzzle.points + puzzle.walls if r <= point[1]})


def address(puzzle: ChainPuzzle, point: Cell) -> Text:
    """Walls count, since they are drawn."""
    place = sum(r == point[1] and q <= point[0] for q, r in puzzle.points + puzzle.walls)
    return Text("row {row}, point {point}", row=row_of(puzzle, point), point=place)


def lay_rod(puzzle: ChainPuzzle, tip: Cell, to: Cell) -> Text:
    q, r = span(tip, to)[0]
    return Text(
        "Lay a rod of length {length} {direction}, ending at {point}.",
        length=distance(tip, to),
        direction=_HEADINGS[DIRECTIONS.index((q - tip[0], r - tip[1]))],
        point=address(puzzle, to),
    )


def harms_of(flaws: Sequence[Flaw]) -> list[Text]:
    """What is wrong with all the rods that fit but one."""
    return [_HARMS[name] for name in dict.fromkeys(flaw.name for flaw in flaws)]


def way_back(puzzle: ChainPuzzle, board: ChainBoard, kept: tuple[Cell, ...]) -> Text:
    if not kept:
        return Text("Take it all back, and begin at another point.")
    return Counted(
        "Take back the last rod, to {point}.",
        "Take back the last {count} rods, to {point}.",
        len(board.rods) - len(ChainBoard(kept).rods),
        point=address(puzzle, kept[-1]),
    )


def trouble(puzzle: ChainPuzzle, board: ChainBoard, flaw: Flaw, *, circuit: bool) -> Text:
    first, count = address(puzzle, flaw.points[0]), len(flaw.points)
    match flaw.name:
        case "closed_early":
            return Counted(
                "The chain is closed with {count} point still uncovered.",
                "The chain is closed with {count} points still uncovered.",
                count,
            )
        case "stuck" if not board.rods:
            return Text("No rod can leave this start.")
        case "stuck":
            last = distance(*board.rods[-1])
            lengths = AnyOf(length for length in (last - 1, last + 1) if length)
            return Text(
                "The next rod must have length {lengths}, and there is no room for it.",
                lengths=lengths,
            )
        case "cut_off":
            return Counted(
                "The chain has cut off {point} from the other free points.",
                "The chain has cut off {count} points from the other free ones, starting with "
                "{point}.",
                count,
                point=first,
            )
        case "no_way_home":
            return Text("There is no way left to lay a closing rod back to the start.")
        case "dead_ends" if circuit:
            return Text(
                "There is just one way into {point}, so a circuit could not get out again.",
                point=first,
            )
        case "dead_ends":
            return Text(
                "There is just one way into {point}, and just one into {other}. The chain cannot "
                "end at both.",
                point=first,
                other=address(puzzle, flaw.points[1]),
            )
    length = distance(*board.rods[-1])
    if circuit:
        return Counted(
            "After a rod of length {length}, no run of rods is just long enough to cover the last "
            "free point and get back to the start.",
            "After a rod of length {length}, no run of rods is just long enough to cover the "
            "{count} free points and get back to the start.",
            count,
            length=length,
        )
    return Counted(
        "After a rod of length {length}, no run of rods is just long enough to cover the last free "
        "point.",
        "After a rod of length {length}, no run of rods is just long enough to cover the {count} "
        "free points.",
        count,
        length=length,
    )


def prospect(rods: int, fewest: int, *, is_certain: bool) -> Iterator[Text]:
    """The length of the best finish, once the hint is followed."""
    yield Counted(
        "That way you can finish with {count} rod in all.",
        "That way you can finish with {count} rods in all.",
        rods,
    )
    if rods < fewest:
        yield Text("That is fewer than any chain that is left open.")
    elif rods == fewest:
        yield Text("That is the fewest possible.")
    elif not is_certain:
        yield Text("Perhaps fewer will do.")
    else:
        yield Counted(
            "No finish from there is shorter, but starting again could save {count} rod.",
            "No finish from there is shorter, but starting again could save {count} rods.",
            rods - fewest,
        )
