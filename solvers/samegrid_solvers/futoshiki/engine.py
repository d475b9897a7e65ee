from samegrid_games.futoshiki.rules import GAME
from samegrid_solvers.digits.engine import digit_engine
from samegrid_solvers.engine import Grading, deferred
from samegrid_solvers.futoshiki import first
from samegrid_solvers.grades import GRADES

SIZES = range(4, 8)

ENGINE = digit_engine(
    game=GAME,
    sizes=SIZES,
    generators={1: deferred("samegrid_solvers.futoshiki.generator", "generate")},
    narrow=first.solve,
    place=deferred("samegrid_solvers.futoshiki.second", "solve"),
    grading=Grading(
        grade=deferred("samegrid_solvers.futoshiki.ladder", "LADDER.grade"),
        offered=dict.fromkeys(SIZES, GRADES),
        generators={1: deferred("samegrid_solvers.futoshiki.graded", "generate")},
    ),
)
