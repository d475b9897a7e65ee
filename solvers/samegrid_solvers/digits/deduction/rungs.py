"""The rungs that both games' ladders have, and the part of a ladder that makes each grade."""

from functools import cache

from samegrid_solvers.digits.deduction.ladder import Ladder
from samegrid_solvers.digits.deduction.lines import CellSet, DigitSet, Fish, LastCell, LastDigit
from samegrid_solvers.digits.deduction.signs import SignChain
from samegrid_solvers.grades import GRADES, Grade

SINGLES = (
    LastDigit("last_digit", Grade.EASY, writes=True),
    LastCell("last_cell", Grade.EASY, writes=True),
)
SIGN_CHAIN = SignChain("sign_chain", Grade.MEDIUM)
SETS = (
    CellSet("pair", Grade.HARD, 2),
    DigitSet("hidden_pair", Grade.HARD, 2),
    CellSet("triple", Grade.HARD, 3),
)
FISH = Fish("fish", Grade.EXPERT, 2)

LONG_WHAT_IF = "long_what_if"


@cache
def ladders_for(ladder: Ladder, grade: Grade) -> tuple[Ladder, Ladder]:
    """One that must not finish a new chart of this grade, and one that must.

    Long what-ifs are no pleasure, so they are only for puzzles from elsewhere.
    """
    easier = [rung for rung in ladder.rungs if GRADES.index(rung.grade) < GRADES.index(grade)]
    own = [rung for rung in ladder.rungs if rung.grade == grade and rung.name != LONG_WHAT_IF]
    return Ladder(easier), Ladder(easier + own)
