from samegrid_games.futoshiki.rules import GAME
from samegrid_solvers.engine import Engine, Solver
from samegrid_solvers.futoshiki import first, generator, second

ENGINE = Engine(
    game=GAME,
    sizes=range(4, 8),
    shelf_sizes=range(4, 8),
    default_size=5,
    generators={1: generator.generate},
    first=Solver("narrowing", first.solve, chart_steps=50_000, open_steps=5_000_000),
    second=Solver("placing", second.solve, chart_steps=500_000, open_steps=80_000_000),
    reproves_on_opening=True,
)
