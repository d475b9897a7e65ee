"""The hint for a position."""

from collections.abc import Sequence

from samegrid_games.compass.rules import GAME, Paint
from samegrid_games.game import Cell, Solution
from samegrid_games.history import History
from samegrid_games.texts import Counted, Text
from samegrid_solvers.compass.deduction.chains import Link
from samegrid_solvers.compass.deduction.position import Board, Position
from samegrid_solvers.compass.tutor.next_move import LADDER, plan
from samegrid_solvers.compass.tutor.phrases import letter, letters, taken, towards, who
from samegrid_solvers.compass.tutor.steps import steps_of
from samegrid_solvers.compass.tutor.summaries import give, summary_for
from samegrid_solvers.hint import Hint, Option, Step
from samegrid_solvers.places import placed, pointed_at
from samegrid_solvers.telling import FROM_SOLUTION, trial_and_error


def advise(history: History, goal: str, solution: Solution) -> Hint:
    puzzle = history.puzzle
    board = Board(puzzle)
    has = [0] * len(board.homes)
    for index, owner in enumerate(history.board):
        if owner is not None:
            has[owner] |= board.grid.bits([puzzle.cell(index)])
    at = Position.of(board, has)
    if wrong := board.grid.bits(GAME.mistakes(puzzle, history.board, solution)):
        return _mistake(at, wrong)
    links = plan(at)
    return _deduction(board, links) if links else _from_solution(at, solution)


def _deduction(board: Board, links: Sequence[Link]) -> Hint:
    last = links[-1].finding
    nudge, look = _nudge(links[-1])
    technique = max((link.rule.rung for link in links), key=LADDER.index).name
    return Hint(
        technique=technique,
        summary=summary_for(links, technique),
        nudge=nudge,
        look=look,
        steps=steps_of(links),
        move=GAME.write_move(Paint(board.grid.listed(last.takes), last.region)),
    )


def _nudge(link: Link) -> tuple[Text, tuple[Cell, ...]]:
    """What to say, and the cells or compasses that it speaks of."""
    finding, board = link.finding, link.before.board
    cells = board.grid.listed(finding.takes)
    regions = {finding.region, *(count.region for count in finding.counts)}
    match link.rule.rung.name:
        case "only_region":
            return Text("Which regions can still take {cells}?", cells=taken(link)), cells
        case "what_if":
            return Text(
                "Try each region that could take {cells}, and see what would follow.",
                cells=taken(link),
            ), cells
        case "just_enough":
            nudge = Text(
                "Count the cells that region {region} can still take {direction}.",
                region=who(link),
                direction=towards(*finding.counts),
            )
        case "one_exit":
            nudge = Text("Look for the ways in which region {region} can grow.", region=who(link))
        case "bottleneck":
            nudge = Text(
                "Look for a gap that region {region} has to pass through.", region=who(link)
            )
        case "shared_cells":
            nudge = Text(
                "Compare the numbers of region {region}: a cell in a corner adds to two of them.",
                region=who(link),
            )
        case _:
            nudge = Text(
                "Compare what regions {regions} still need with the room that they have.",
                regions=letters(regions),
            )
    return nudge, board.grid.listed(sum(board.homes[region] for region in regions))


def _mistake(at: Position, wrong: int) -> Hint:
    """Wrong cells of one region that touch were mostly one stroke, so they go together."""
    grid, first = at.board.grid, wrong & -wrong
    region = next(region for region, has in enumerate(at.has) if has & first)
    cells = grid.listed(grid.joined(first, wrong & at.has[region]))
    summary = (
        Text("Clear {cells}.", cells=pointed_at(cells)),
        Counted(
            "That cell does not belong to region {region}.",
            "Those cells do not belong to region {region}.",
            len(cells),
            region=letter(region),
        ),
    )
    ruled_out = tuple(Option(cell, region) for cell in cells)
    return Hint(
        technique="mistake",
        summary=summary,
        nudge=Text("Something is wrong in region {region}.", region=letter(region)),
        look=grid.listed(at.has[region]),
        steps=(Step("mistake", summary, cells, ruled_out=ruled_out),),
        move=GAME.write_move(Paint(cells, None)),
    )


def _from_solution(at: Position, solution: Solution) -> Hint:
    """A cell apart from its region so far, if there is one, since joining it up settles more."""
    grid = at.board.grid
    row, col = min(
        grid.listed(at.empty),
        key=lambda cell: bool(grid.beside(grid.bits([cell])) & at.has[solution[cell[0]][cell[1]]]),
    )
    cells, region = ((row, col),), solution[row][col]
    summary = (give(cells, region), FROM_SOLUTION)
    return Hint(
        technique="search",
        summary=summary,
        nudge=trial_and_error(placed(cells)),
        look=cells,
        steps=(Step("search", summary, cells),),
        move=GAME.write_move(Paint(cells, region)),
    )
