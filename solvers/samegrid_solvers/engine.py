"""What the site and the command need in order to make and prove one game's charts."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeAlias, TypeVar

from samegrid_games.game import Game, Solution
from samegrid_solvers.grades import Grade
from samegrid_solvers.human.mind import Mind
from samegrid_solvers.verdict import Verdict

Puzzle = TypeVar("Puzzle")


@dataclass(frozen=True, eq=False)
class Solver(Generic[Puzzle]):
    name: str
    run: Callable[[Puzzle, int], Verdict]
    """Takes a puzzle and a step limit, past which it answers `undecided`."""
    chart_steps: int
    """Its limit on a generated chart. Changing it changes which seeds are refused."""
    open_steps: int
    """Its default limit on a puzzle from elsewhere."""


@dataclass(frozen=True, eq=False)
class Grading(Generic[Puzzle]):
    grade: Callable[[Puzzle], str]
    """Of a puzzle that is known to be sound: a Grade, or SEARCH."""
    offered: Mapping[int, Sequence[Grade]]
    """For every size, the grades that can be asked for, the easiest first."""
    generators: Mapping[int, Callable[[int, int, Grade], Puzzle]]
    """As the engine's own, version for version. Each makes that very grade or raises Refused."""


@dataclass(frozen=True, eq=False)
class Engine(Generic[Puzzle]):
    game: Game[Puzzle, Any, Any]
    sizes: Sequence[int]
    """Every size that the generator makes."""
    shelf_sizes: Sequence[int]
    """The sizes that pages offer, the pool stocks and the atlas shelves."""
    default_size: int
    generators: Mapping[int, Callable[[int, int], Puzzle]]
    """By version. Each takes a size and a seed, may raise Refused, and never changes its output."""
    first: Solver[Puzzle]
    second: Solver[Puzzle]
    grading: Grading[Puzzle]
    mind: Callable[[Puzzle, str, Solution, str], Mind]
    """How a person goes about a puzzle, given a goal, a solution for it and the difficulty."""
    reproves_on_opening: bool = False
    solution_keys: Mapping[str, str] = field(default_factory=dict)
    """The JSON key of the solution for each goal after the first, whose key is `solution`."""

    @property
    def latest_generator(self) -> int:
        return max(self.generators)


AnyEngine: TypeAlias = Engine[Any]
