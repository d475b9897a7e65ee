from samegrid_games.sign_in.rules import GAME
from samegrid_solvers.digits.engine import digit_engine
from samegrid_solvers.engine import Grading
from samegrid_solvers.sign_in import first, generator, graded, second
from samegrid_solvers.sign_in.ladder import LADDER

ENGINE = digit_engine(
    GAME,
    range(4, 7),
    {1: generator.generate},
    Grading(LADDER.grade, graded.OFFERED, {1: graded.generate}),
    first.solve,
    second.solve,
)
