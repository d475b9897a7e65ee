"""What the help says of each technique that is Sign In's own."""

from samegrid_games.texts import Text
from samegrid_solvers.digits.tutor.techniques import techniques_of
from samegrid_solvers.sign_in.ladder import LADDER

_LESSONS = {
    "follow_sign": (
        Text("Follow a sign"),
        Text(
            "Going right or down, a plus adds one and a minus takes one away. So a digit on one "
            "side of a sign gives the digit on the other."
        ),
    ),
    "missing_sign": (
        Text("Missing sign"),
        Text(
            "Every step of one has a sign. So a cell that meets a digit with no sign between them "
            "can be neither one more than that digit nor one less."
        ),
    ),
    "sign": (
        Text("Ends of a sign"),
        Text(
            "Even between two blank cells, a sign shows which is the larger. That one is never 1, "
            "and the smaller one is never the largest digit."
        ),
    ),
    "sign_step": (
        Text("Across a sign"),
        Text(
            "The two cells of a sign move together. If the smaller cannot be 2, the larger cannot "
            "be 3, and the other way about. Each digit ruled out on one side takes one from the "
            "other."
        ),
    ),
    "missing_sign_range": (
        Text("Missing sign between blanks"),
        Text(
            "Neighbours with no sign between them differ by two or more. If one of them can only "
            "be 2 or 4, the other cannot be 3. If it can only be 2 or 3, the other can be neither."
        ),
    ),
}

TECHNIQUES = techniques_of(LADDER, _LESSONS)
