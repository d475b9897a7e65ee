from samegrid_games.chain.rules import CIRCUIT, GAME
from samegrid_solvers.chain import first, generator, graded, rarity, second
from samegrid_solvers.chain.mind import ChainMind
from samegrid_solvers.engine import Engine, Grading, Solver
from samegrid_solvers.grades import GRADES, Grade

SIZES = range(12, 41)

ENGINE = Engine(
    game=GAME,
    sizes=SIZES,
    shelf_sizes=(16, 24, 32, 40),
    default_size=24,
    generators={1: generator.generate},
    first=Solver("walking", first.solve, chart_steps=20_000_000, open_steps=50_000_000),
    second=Solver(
        "piecing",
        second.solve,
        chart_steps=10_000_000,
        open_steps=30_000_000,
    ),
    grading=Grading(
        grade=rarity.grade_of,
        offered={size: GRADES if size >= 16 else (Grade.MEDIUM, Grade.HARD) for size in SIZES},
        generators={1: graded.generate},
    ),
    mind=ChainMind,
    solution_keys={CIRCUIT: "closed_solution"},
)
