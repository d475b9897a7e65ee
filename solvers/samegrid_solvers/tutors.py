"""Every game's tutor by name."""

from samegrid_games.registry import game_named
from samegrid_solvers.chain.tutor import TUTOR as CHAIN
from samegrid_solvers.compass.tutor import TUTOR as COMPASS
from samegrid_solvers.futoshiki.tutor import TUTOR as FUTOSHIKI
from samegrid_solvers.hint import Tutor
from samegrid_solvers.sign_in.tutor import TUTOR as SIGN_IN

_TUTORS = {"futoshiki": FUTOSHIKI, "sign-in": SIGN_IN, "compass": COMPASS, "chain": CHAIN}


def tutor_named(name: object) -> Tutor:
    """Raises PuzzleError."""
    return _TUTORS[game_named(name).name]
