from samegrid_games.futoshiki.rules import GAME
from samegrid_solvers.digits.engine import digit_engine
from samegrid_solvers.futoshiki import first, generator, second

ENGINE = digit_engine(GAME, range(4, 8), {1: generator.generate}, first.solve, second.solve)
