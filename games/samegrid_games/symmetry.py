"""Turning and mirroring a grid, and naming what stays the same."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from itertools import product
from typing import Any, NamedTuple

from samegrid_games.game import Cell


class Turn(NamedTuple):
    """One of the eight ways to lay a rows × cols grid down again: flips, then a transposition."""

    rows: int
    cols: int
    flips_rows: bool
    flips_cols: bool
    transposes: bool

    def moved(self, cell: Cell) -> Cell:
        row = self.rows - 1 - cell[0] if self.flips_rows else cell[0]
        col = self.cols - 1 - cell[1] if self.flips_cols else cell[1]
        return (col, row) if self.transposes else (row, col)


def turns(rows: int, cols: int) -> Iterator[Turn]:
    for choice in product((False, True), repeat=3):
        yield Turn(rows, cols, *choice)


def fingerprint_of(game: str, forms: Iterable[Any]) -> str:
    """A digest of the least of a puzzle's forms. It is stored, so it must never change."""
    return hashlib.sha256(json.dumps([game, min(forms)]).encode()).hexdigest()[:32]
