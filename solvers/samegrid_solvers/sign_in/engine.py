from samegrid_games.sign_in.rules import GAME
from samegrid_solvers.digits.engine import digit_engine
from samegrid_solvers.sign_in import first, generator, second

ENGINE = digit_engine(GAME, range(4, 7), {1: generator.generate}, first.solve, second.solve)
