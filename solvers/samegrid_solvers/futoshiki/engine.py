from samegrid_games.futoshiki.rules import GAME
from samegrid_solvers.digits.engine import digit_engine
from samegrid_solvers.engine import Grading
from samegrid_solvers.futoshiki import first, generator, graded, ladder, second
from samegrid_solvers.grades import GRADES

SIZES = range(4, 8)

ENGINE = digit_engine(
    game=GAME,
    sizes=SIZES,
    generators={1: generator.generate},
    ladder=ladder.LADDER,
    narrow=first.solve,
    place=second.solve,
    grading=Grading(
        grade=ladder.LADDER.grade,
        offered=dict.fromkeys(SIZES, GRADES),
        generators={1: graded.generate},
    ),
)
