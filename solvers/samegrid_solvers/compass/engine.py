from samegrid_games.compass.rules import GAME
from samegrid_solvers.compass import first, generator, second
from samegrid_solvers.engine import Engine, Solver

ENGINE = Engine(
    game=GAME,
    sizes=range(4, 8),
    shelf_sizes=range(4, 8),
    default_size=5,
    generators={1: generator.generate},
    first=Solver("deducing", first.solve, chart_steps=2_000_000, open_steps=10_000_000),
    second=Solver("sat", second.solve, chart_steps=500_000, open_steps=500_000),
)
