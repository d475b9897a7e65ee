"""Painting regions, and what can be wrong with them."""

from collections.abc import Hashable, Iterator, Mapping
from typing import Any, NamedTuple, TypeAlias

from samegrid_games.compass.drawing import CompassDrawing
from samegrid_games.compass.puzzle import DIRECTIONS, CompassPuzzle, read_puzzle, twins
from samegrid_games.compass.puzzlink import PuzzLink
from samegrid_games.compass.pzpr_file import PzprFile
from samegrid_games.errors import IllegalMove, MalformedMove
from samegrid_games.fields import is_whole, move_cells, quote
from samegrid_games.game import Cell, Game, Json, Progress, Solution, Violation
from samegrid_games.symmetry import fingerprint_of
from samegrid_games.texts import Text

MAX_STROKE = 2_000

Owners: TypeAlias = tuple[int | None, ...]
"""Each cell's region, in row order."""


class Paint(NamedTuple):
    cells: tuple[Cell, ...]
    """Without repeats, so a legal stroke is never longer than the board."""
    region: int | None


class CompassGame(Game[CompassPuzzle, Owners, Paint]):
    name = "compass"
    said_title = Text("game::Compass")
    drawing = CompassDrawing()
    line_formats = (PuzzLink(),)
    file_formats = (PzprFile(),)

    def read_puzzle(self, data: Mapping[str, Any]) -> CompassPuzzle:
        return read_puzzle(data)

    def write_puzzle(self, puzzle: CompassPuzzle) -> Json:
        compasses = [
            {"row": row, "col": col, **dict(zip(DIRECTIONS, counts, strict=True))}
            for row, col, counts in puzzle.compasses
        ]
        return {"game": self.name, "rows": puzzle.rows, "cols": puzzle.cols, "compasses": compasses}

    def size(self, puzzle: CompassPuzzle) -> int:
        return max(puzzle.rows, puzzle.cols)

    def fingerprint(self, puzzle: CompassPuzzle) -> str:
        return fingerprint_of(self.name, map(_form, twins(puzzle)))

    def clue_sets(self, puzzle: CompassPuzzle) -> list[frozenset[Hashable]]:
        return [
            frozenset(compass[:2] for compass in twin.compasses)
            | {
                (row, col, direction, count)
                for row, col, counts in twin.compasses
                for direction, count in enumerate(counts)
                if count is not None
            }
            for twin in (puzzle, *twins(puzzle))
        ]

    def start(self, puzzle: CompassPuzzle) -> Owners:
        regions = {home: region for region, home in enumerate(puzzle.homes())}
        return tuple(map(regions.get, range(puzzle.rows * puzzle.cols)))

    def read_move(self, data: Mapping[str, Any]) -> Paint:
        if data.get("op") != "paint":
            raise MalformedMove(f"{self.title} has no move {quote(data.get('op'))}")
        if "region" not in data:
            raise MalformedMove('"region" is missing; null clears')
        region = data["region"]
        if region is not None and not is_whole(region):
            raise MalformedMove(f'"region" must be a whole number or null, not {quote(region)}')
        return Paint(move_cells(data, MAX_STROKE), region)

    def write_move(self, move: Paint) -> Json:
        return {"op": "paint", "cells": [list(cell) for cell in move.cells], "region": move.region}

    def apply(self, puzzle: CompassPuzzle, board: Owners, move: Paint) -> tuple[Owners, int]:
        if move.region is not None and not 0 <= move.region < len(puzzle.compasses):
            raise IllegalMove(Text("That region is not on the board."))
        homes = puzzle.homes()
        owners = list(board)
        changed = 0
        for row, col in move.cells:
            if not (0 <= row < puzzle.rows and 0 <= col < puzzle.cols):
                raise IllegalMove(Text("That cell is not on the board."))
            index = row * puzzle.cols + col
            if owners[index] != move.region and index not in homes:
                owners[index] = move.region
                changed += 1
        return tuple(owners), 0 if move.region is None else changed

    def violations(self, puzzle: CompassPuzzle, board: Owners) -> list[Violation]:
        regions = range(len(puzzle.compasses))
        return [fault for region in regions for fault in _faults(puzzle, board, region)]

    def is_finished(self, puzzle: CompassPuzzle, board: Owners, goal: str) -> bool:
        return None not in board and not self.violations(puzzle, board)

    def progress(self, puzzle: CompassPuzzle, board: Owners) -> Progress:
        total = len(board) - len(puzzle.compasses)
        return Progress(total - board.count(None), total)

    def write_board(self, puzzle: CompassPuzzle, board: Owners) -> list[Any]:
        cols = puzzle.cols
        return [list(board[start : start + cols]) for start in range(0, len(board), cols)]

    def mistakes(self, puzzle: CompassPuzzle, board: Owners, solution: Solution) -> list[Cell]:
        owners = ((puzzle.cell(index), owner) for index, owner in enumerate(board))
        return [
            (row, col) for (row, col), owner in owners if owner not in (None, solution[row][col])
        ]

    def moves_to(self, puzzle: CompassPuzzle, solution: Solution, goal: str) -> list[Paint]:
        strokes: dict[int, list[Cell]] = {}
        for index, owner in enumerate(self.start(puzzle)):
            if owner is None:
                row, col = puzzle.cell(index)
                strokes.setdefault(solution[row][col], []).append((row, col))
        return [Paint(tuple(strokes[region]), region) for region in sorted(strokes)]


def _form(puzzle: CompassPuzzle) -> tuple[int, int, list[list[int]]]:
    compasses = [
        [row, col, *(-1 if count is None else count for count in counts)]
        for row, col, counts in puzzle.compasses
    ]
    return puzzle.rows, puzzle.cols, sorted(compasses)


def _faults(puzzle: CompassPuzzle, board: Owners, region: int) -> Iterator[Violation]:
    """A short count or a loose part is no fault until the board is full: it is work in hand."""
    is_full = None not in board
    compass = puzzle.compasses[region]
    home = (compass.row, compass.col)
    owned = [index for index, owner in enumerate(board) if owner == region]
    for direction, count in enumerate(compass.counts):
        if count is None:
            continue
        counted = [cell for cell in map(puzzle.cell, owned) if compass.sees(cell)[direction]]
        if len(counted) > count:
            yield Violation("count_exceeded", (home, *counted))
        elif len(counted) < count and is_full:
            yield Violation("count_short", (home, *counted))
    if is_full:
        for part in puzzle.parts(owned):
            cells = tuple(map(puzzle.cell, part))
            if home not in cells:
                yield Violation("detached_part", cells)


GAME = CompassGame()
