from samegrid_games.compass.rules import GAME
from samegrid_solvers.compass import first, generator, graded, mind, second
from samegrid_solvers.compass.deduction import ladder
from samegrid_solvers.engine import Engine, Grading, Solver
from samegrid_solvers.grades import GRADES

SIZES = range(4, 8)

ENGINE = Engine(
    game=GAME,
    sizes=SIZES,
    shelf_sizes=SIZES,
    default_size=5,
    generators={1: generator.generate},
    first=Solver("deducing", first.solve, chart_steps=2_000_000, open_steps=10_000_000),
    second=Solver("sat", second.solve, chart_steps=500_000, open_steps=750_000),
    grading=Grading(
        grade=ladder.grade,
        offered=dict.fromkeys(SIZES, GRADES),
        generators={1: graded.generate},
    ),
    mind=mind.mind_of,
)
