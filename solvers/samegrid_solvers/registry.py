"""Every game's engine by name."""

from samegrid_games.registry import game_named
from samegrid_solvers.chain.engine import ENGINE as CHAIN
from samegrid_solvers.compass.engine import ENGINE as COMPASS
from samegrid_solvers.engine import AnyEngine
from samegrid_solvers.futoshiki.engine import ENGINE as FUTOSHIKI
from samegrid_solvers.sign_in.engine import ENGINE as SIGN_IN

_ENGINES: tuple[AnyEngine, ...] = (FUTOSHIKI, SIGN_IN, COMPASS, CHAIN)
_BY_GAME = {engine.game: engine for engine in _ENGINES}


def engine_named(name: object) -> AnyEngine:
    """Raises PuzzleError."""
    return _BY_GAME[game_named(name)]
