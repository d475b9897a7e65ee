from samegrid_games.compass.rules import GAME
from samegrid_solvers.compass import first
from samegrid_solvers.engine import Engine, Grading, Solver, deferred
from samegrid_solvers.grades import GRADES

SIZES = range(4, 8)

ENGINE = Engine(
    game=GAME,
    sizes=SIZES,
    shelf_sizes=SIZES,
    default_size=5,
    generators={1: deferred("samegrid_solvers.compass.generator", "generate")},
    first=Solver("deducing", first.solve, chart_steps=2_000_000, open_steps=10_000_000),
    second=Solver(
        "sat",
        deferred("samegrid_solvers.compass.second", "solve"),
        chart_steps=500_000,
        open_steps=500_000,
    ),
    grading=Grading(
        grade=deferred("samegrid_solvers.compass.deduction.ladder", "grade"),
        offered=dict.fromkeys(SIZES, GRADES),
        generators={1: deferred("samegrid_solvers.compass.graded", "generate")},
    ),
)
