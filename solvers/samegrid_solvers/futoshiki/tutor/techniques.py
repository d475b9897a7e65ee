"""What the help says of each technique that is Futoshiki's own."""

from samegrid_games.texts import Text
from samegrid_solvers.digits.tutor.techniques import techniques_of
from samegrid_solvers.futoshiki.ladder import LADDER

_LESSONS = {
    "sign": (
        Text("Read a sign"),
        Text(
            "The cell on the wide side of a sign is never 1, and the cell at its point is never "
            "the largest digit. Once one of the two is filled, the sign rules out more for the "
            "other."
        ),
    ),
    "sign_range": (
        Text("Least and most"),
        Text(
            "Work out the least that the smaller cell of a sign can be: the larger cell is above "
            "that. Work out the most that the larger cell can be: the smaller cell is below that."
        ),
    ),
}

TECHNIQUES = techniques_of(LADDER, _LESSONS)
