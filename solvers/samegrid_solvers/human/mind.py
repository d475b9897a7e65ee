"""What a game tells the model: how a person goes about one chart."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from samegrid_games.game import Cell, Json
from samegrid_solvers.human.skill import Skill
from samegrid_solvers.rng import Rng

Log: TypeAlias = Sequence[tuple[int, Json]]
"""Legal moves, each with its milliseconds since the start. The first has `seq` 1."""

UNDO: Json = {"op": "undo"}


class Act(NamedTuple):
    move: Json
    effort_ms: int
    """Before the move, for the typical solver."""


class Kind(Enum):
    REASONED = auto()
    GUESS = auto()
    """Right, though it could not yet be reasoned."""
    MISTAKE = auto()


class Entry(NamedTuple):
    """A move that put something on the board, as the model reads it."""

    seq: int
    kind: Kind
    cells: tuple[Cell, ...]
    """Of a guess or a mistake, only those that make it one."""
    technique: str
    """By the tutor's name for it."""
    lesson: str | None
    """The technique that served here, or that would have."""
    leaps: int = 0
    """How many of its cells were right out of turn: guessed, or reasoned past easier ones."""


class Mind(ABC):
    @property
    @abstractmethod
    def typical_ms(self) -> int:
        """The time of a practised, ordinary solver."""

    @property
    @abstractmethod
    def deductions(self) -> int:
        """How many entries have one right answer, which reasoning can find before it is tried."""

    @abstractmethod
    def techniques(self) -> dict[str, bool]:
        """Those met by always taking the easiest way on, and whether each is ever decisive."""

    @abstractmethod
    def play(self, skill: Skill, rng: Rng) -> list[Act]:
        """Legal moves, of which the last and no other finishes."""

    @abstractmethod
    def read(self, log: Log) -> Iterator[Entry]:
        """In order. A move may give both a guess and a mistake."""
