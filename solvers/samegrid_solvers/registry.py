"""Every game's engine and tutor by name. The code of each is loaded when it is first asked for."""

from importlib import import_module
from typing import TYPE_CHECKING

from samegrid_games.registry import game_named
from samegrid_solvers.engine import AnyEngine

if TYPE_CHECKING:
    from samegrid_solvers.hint import Tutor

_PACKAGES = {
    "futoshiki": "samegrid_solvers.futoshiki",
    "sign-in": "samegrid_solvers.sign_in",
    "compass": "samegrid_solvers.compass",
    "chain": "samegrid_solvers.chain",
}


def package_of(name: object) -> str:
    """Raises PuzzleError."""
    return _PACKAGES[game_named(name).name]


def engine_named(name: object) -> AnyEngine:
    """Raises PuzzleError."""
    engine: AnyEngine = import_module(f"{package_of(name)}.engine").ENGINE
    return engine


def tutor_named(name: object) -> "Tutor":
    """Raises PuzzleError."""
    tutor: Tutor = import_module(f"{package_of(name)}.tutor").TUTOR
    return tutor
