"""Puzzles that players bring."""

from dataclasses import dataclass
from typing import Any

from samegrid.base.errors import BadInput, sentence
from samegrid.base.saying import Text
from samegrid.domain.charts import jobs
from samegrid.infra.workers import compute
from samegrid_games.game import Json
from samegrid_games.reading import LineError, read_one
from samegrid_games.registry import game_of
from samegrid_solvers.proof import Unproved
from samegrid_solvers.verdict import Status, Verdict


@dataclass(frozen=True)
class SuppliedPuzzle:
    puzzle: Json
    fingerprint: str
    is_full: bool
    """Its clues leave nothing to do."""


def read_supplied(source: Json | str, game_name: str | None) -> SuppliedPuzzle:
    """From JSON or from any text format. Raises PuzzleError, or BadInput that names a line."""
    puzzle: Any
    if isinstance(source, str):
        try:
            game, puzzle = read_one(source, game_name)
        except LineError as error:
            raise BadInput(sentence(error), "bad_puzzle", line=error.line + 1) from None
    else:
        game = game_of(source, game_name)
        puzzle = game.read_puzzle(source)
    is_full = game.is_finished(puzzle, game.start(puzzle), game.goals[0])
    return SuppliedPuzzle(game.write_puzzle(puzzle), game.fingerprint(puzzle), is_full)


def check_playable(supplied: SuppliedPuzzle) -> None:
    if supplied.is_full:
        raise BadInput(Text("This grid is already full, so there is nothing to play."), "full_grid")


def verdict_on(supplied: SuppliedPuzzle) -> Verdict:
    return compute.importing.run(jobs.verdict_on, supplied.puzzle)


def differing_cells(verdict: Verdict) -> list[list[int]]:
    """Where two solutions differ."""
    if verdict.other_solution is None:
        return []
    (solution,) = verdict.solutions.values()
    return [
        [row, col]
        for row, line in enumerate(solution)
        for col, value in enumerate(line)
        if value != verdict.other_solution[row][col]
    ]


def refusal_of(unproved: Unproved) -> BadInput:
    if unproved.verdict.status is Status.NONE:
        return BadInput(Text("This puzzle has no solution."), "no_solution")
    if cells := differing_cells(unproved.verdict):
        places = [
            Text("row {row}, column {column}", row=row + 1, column=col + 1) for row, col in cells
        ]
        return BadInput(
            Text(
                "This puzzle has more than one solution. Two of them differ at {cells}.",
                cells=places,
            ),
            "multiple_solutions",
            cells=cells,
        )
    return BadInput(Text("This puzzle is too hard for the site to check in time."), "undecided")
