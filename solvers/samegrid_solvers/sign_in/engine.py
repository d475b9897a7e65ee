from samegrid_games.sign_in.rules import GAME
from samegrid_solvers.digits.engine import digit_engine
from samegrid_solvers.engine import Grading
from samegrid_solvers.grades import GRADES
from samegrid_solvers.sign_in import first, generator, graded, ladder, second

SIZES = range(4, 7)

ENGINE = digit_engine(
    game=GAME,
    sizes=SIZES,
    generators={1: generator.generate},
    ladder=ladder.LADDER,
    narrow=first.solve,
    place=second.solve,
    grading=Grading(
        grade=ladder.LADDER.grade,
        # At size 4 too few squares are hard or expert for a player not to meet them again at once.
        offered={4: GRADES[:2], 5: GRADES, 6: GRADES},
        generators={1: graded.generate},
    ),
)
