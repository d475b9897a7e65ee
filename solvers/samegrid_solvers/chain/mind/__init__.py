"""Chain, for the model of a human solver. Nothing is deduced here: a person searches."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice, pairwise
from math import isqrt

from samegrid_games.chain.puzzle import ChainPuzzle
from samegrid_games.chain.rules import CIRCUIT
from samegrid_games.game import Solution
from samegrid_solvers.chain.mind.play import LOOK_MS, ROD_MS, played
from samegrid_solvers.chain.mind.reading import ChainReader, technique_after, technique_of_start
from samegrid_solvers.chain.mind.search import explored
from samegrid_solvers.chain.mind.sight import Sight
from samegrid_solvers.grades import SEARCH, Grade
from samegrid_solvers.human.mind import Act, Entry, Log, Mind
from samegrid_solvers.human.skill import Skill
from samegrid_solvers.rng import Rng

DEEPEST_TURNING = 25
"""How many positions of a wrong turning a person tries before giving it up."""
TRY_MS = 250
"""For each point of the board, to lay and take back a rod that leads nowhere."""
LUCK_PERCENT = {Grade.EASY: 60, Grade.MEDIUM: 100, Grade.HARD: 160, Grade.EXPERT: 260, SEARCH: 260}
"""Most wrong turnings of an easy board lead to another solution. Its grade says how many."""


class ChainMind(Mind):
    def __init__(self, puzzle: ChainPuzzle, goal: str, solution: Solution, difficulty: str) -> None:
        self._puzzle = puzzle
        self._difficulty = difficulty
        self._sight = sight = Sight(puzzle, circuit=goal == CIRCUIT)
        start, *stops = (sight.bits[q, r] for q, r in solution)
        self._path = [sight.begun(start)]
        for stop in stops:
            self._path += [at for at in sight.rods(self._path[-1]) if at.tip == stop]

    @cached_property
    def typical_ms(self) -> int:
        """To weigh and lay each rod of the solution, and to search the wrong turnings beside it."""
        sight, rng = self._sight, Rng(0)
        laying_ms, tries = ROD_MS, 0
        for at, right in pairwise(self._path):
            laying_ms += ROD_MS + LOOK_MS * len(sight.rods(at))
            for turning in sight.safe_rods(at):
                if turning != right:
                    tries += sum(1 for _ in islice(explored(sight, turning, rng), DEEPEST_TURNING))
        # People learn the board as they try it, so their time grows more slowly than the search.
        points = len(sight.points)
        search_ms = TRY_MS * points * isqrt(100 * (tries + points)) // 10
        search_ms = search_ms * LUCK_PERCENT[self._difficulty] // 100
        return round(laying_ms + search_ms * (2 if sight.circuit else 1), -2)

    @property
    def deductions(self) -> int:
        return 0

    def techniques(self) -> dict[str, bool]:
        sight, path = self._sight, self._path
        steps = {technique_after(sight, at) for at in path[:-1]}
        flaws = {flaw for at in path for rod in sight.rods(at) if (flaw := sight.flaw(rod))}
        return dict.fromkeys(sorted({technique_of_start(sight, path[0]), *steps, *flaws}), True)

    def play(self, skill: Skill, rng: Rng) -> list[Act]:
        return played(self._sight, self._path, self.typical_ms, skill, rng)

    def read(self, log: Log) -> Iterator[Entry]:
        return ChainReader(self._puzzle, self._sight).read(log)
