"""A hint is a move with the reasoning that leads to it, and a tutor is what gives a game's."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from samegrid_games.game import Cell, Json, Solution
from samegrid_games.history import History
from samegrid_games.texts import Text
from samegrid_solvers.grades import Grade

Sentences: TypeAlias = tuple[Text, ...]
"""Whole ones, for the site to word in its reader's language."""


class Clue(NamedTuple):
    """The sign, or the lack of one, between two cells; or one `part` of what a cell prints."""

    cells: tuple[Cell, ...]
    part: str = ""


class Option(NamedTuple):
    """A digit, or the index of a region, that a cell might hold."""

    cell: Cell
    value: int


@dataclass(frozen=True, slots=True)
class Step:
    technique: str
    sentences: Sentences
    """They stand without a picture, and count rows and columns from 1."""
    cells: tuple[Cell, ...]
    """Those that it draws a conclusion about."""
    because: tuple[Cell, ...] = ()
    clues: tuple[Clue, ...] = ()
    ruled_out: tuple[Option, ...] = ()
    """For good, so never what a what-if only supposes."""
    supposed: tuple[Option, ...] = ()
    """Within a what-if, what cells would hold by now."""


@dataclass(frozen=True, slots=True)
class Hint:
    technique: str
    """The hardest among its steps."""
    summary: Sentences
    """The move and the gist of its reason, in at most three sentences and 45 English words."""
    nudge: Text
    """Where to look, in a sentence that does not give the move away."""
    look: tuple[Cell, ...]
    steps: tuple[Step, ...]
    """In order. A long deduction, such as a what-if, takes several. The last leads to the move."""
    move: Json
    times: int = 1
    """How often to play the move, which is more than once only when it is an undo."""


@dataclass(frozen=True, slots=True)
class Technique:
    name: str
    title: Text
    grade: Grade | None
    """None for advice that is no deduction, such as pointing out a wrong entry."""
    summary: Text
    """How to spot it and why it holds, on any board."""


@dataclass(frozen=True, slots=True)
class Example:
    """A small position at which the hint is of one technique."""

    drawing: str
    moves: Sequence[Json] = ()
    goal: str | None = None


@dataclass(frozen=True)
class Tutor:
    techniques: Sequence[Technique]
    """Every one that its hints name, the deductions first and in the order that they are tried."""
    examples: Mapping[str, Example]
    """One for each technique, by name."""
    advise: Callable[[History, str, Solution], Hint]
    """Takes an unfinished position, its goal and a solution.

    The solution serves only to point out a wrong entry, or to go on where deduction cannot.
    """

    def technique(self, name: str) -> Technique | None:
        return next((each for each in self.techniques if each.name == name), None)
