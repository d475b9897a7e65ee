from samegrid_games.chain.rules import CIRCUIT, GAME
from samegrid_solvers.chain import first, generator, second
from samegrid_solvers.engine import Engine, Solver

ENGINE = Engine(
    game=GAME,
    sizes=range(12, 41),
    shelf_sizes=(16, 24, 32, 40),
    default_size=24,
    generators={1: generator.generate},
    first=Solver("walking", first.solve, chart_steps=20_000_000, open_steps=50_000_000),
    second=Solver("piecing", second.solve, chart_steps=10_000_000, open_steps=15_000_000),
    solution_keys={CIRCUIT: "closed_solution"},
)
