"""The hint for a position."""

from collections.abc import Sequence

from samegrid_games.compass.rules import GAME, Paint
from samegrid_games.game import Solution
from samegrid_games.history import History
from samegrid_solvers.compass.deduction.chains import Link
from samegrid_solvers.compass.deduction.position import Board, Position
from samegrid_solvers.compass.tutor.next_move import LADDER, plan
from samegrid_solvers.compass.tutor.steps import steps_of
from samegrid_solvers.compass.tutor.summaries import summary_for
from samegrid_solvers.compass.tutor.words import named, placed, pointed_at, towards
from samegrid_solvers.english import capitalised
from samegrid_solvers.hint import Hint, Option, Step
from samegrid_solvers.telling import summary_of

_NUDGES = {
    "just_enough": "Count the cells that {who} can still take {way}.",
    "only_region": "Which regions can still take {cell}?",
    "one_exit": "Look for the ways in which {who} can grow.",
    "bottleneck": "Look for a gap that {who} has to pass through.",
    "shared_cells": "Compare the counts of {who}: a cell in a corner adds to two of them.",
    "rivals": "Compare what {who} still need with the room that they have.",
    "what_if": "Try each region that could take {cell}, and see what would follow.",
}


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
    rule, _, last = links[-1]
    cells = board.grid.listed(last.takes)
    regions = sorted({last.region, *(count.region for count in last.counts)})
    nudge = _NUDGES[rule.rung.name]
    compasses = board.grid.listed(sum(board.homes[region] for region in regions))
    way = towards(*last.counts) if last.counts else ""
    technique = max((link.rule.rung for link in links), key=LADDER.index).name
    return Hint(
        technique=technique,
        summary=summary_for(links, technique),
        nudge=nudge.format(who=named(*regions), way=way, cell=placed(cells)),
        look=cells if "{cell}" in nudge else compasses,
        steps=steps_of(links),
        move=GAME.write_move(Paint(cells, last.region)),
    )


def _mistake(at: Position, wrong: int) -> Hint:
    """Wrong cells of one region that touch were mostly one stroke, so they go together."""
    grid, first = at.board.grid, wrong & -wrong
    region = next(region for region, has in enumerate(at.has) if has & first)
    cells = grid.listed(grid.joined(first, wrong & at.has[region]))
    who = named(region)
    they, verb, them = ("they", "do", "them") if cells[1:] else ("it", "does", "it")
    where = pointed_at(cells)
    text = f"{where} {verb} not belong to {who}. Clear {them} before you go on."
    ruled_out = tuple(Option(cell, region) for cell in cells)
    return Hint(
        technique="mistake",
        summary=summary_of(f"clear {where}", f"{they} {verb} not belong to {who}"),
        nudge=f"Something is wrong in {who}.",
        look=grid.listed(at.has[region]),
        steps=(Step("mistake", capitalised(text), cells, ruled_out=ruled_out),),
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
    text = (
        "No short line of reasoning was found here, so this comes from the solution: "
        f"{placed(cells)} belongs to {named(region)}."
    )
    return Hint(
        technique="search",
        summary=summary_of(
            f"give {placed(cells)} to {named(region)}",
            "no short line of reasoning was found here, so this comes from the solution",
        ),
        nudge=f"This position takes trial and error. Start with {placed(cells)}.",
        look=cells,
        steps=(Step("search", text, cells),),
        move=GAME.write_move(Paint(cells, region)),
    )
