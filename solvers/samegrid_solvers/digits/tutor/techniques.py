"""What the help says of each technique that both digit games have."""

from collections.abc import Mapping

from samegrid_solvers.digits.deduction.ladder import Ladder
from samegrid_solvers.digits.tutor.mistakes import MISTAKE
from samegrid_solvers.grades import SEARCH
from samegrid_solvers.hint import Technique

_LESSONS = {
    "last_digit": (
        "Last digit for a cell",
        "Pick a blank cell and cross off every digit that its row or its column already has. "
        "If one digit is left, it goes there.",
    ),
    "last_cell": (
        "Last cell for a digit",
        "Every row and every column needs each digit once. If only one of its cells can still "
        "take a digit, the digit goes there, whatever else would fit in that cell.",
    ),
    "sign_chain": (
        "Chain of signs",
        "Follow signs that each lead to a larger digit, round corners too. After two of them a "
        "cell is at least 3, and after three at least 4. The same works downwards from the "
        "largest digit, and from any digit on the board.",
    ),
    "pair": (
        "Pair",
        "If two cells of a row or a column have only the same two digits left, they take one "
        "each. No other cell of that row or column can have either.",
    ),
    "hidden_pair": (
        "Hidden pair",
        "If two digits fit only in the same two cells of a row or a column, they fill both. "
        "Those cells can have no other digit.",
    ),
    "triple": (
        "Triple",
        "If three cells of a row or a column have only three digits left between them, they take "
        "one each. No other cell of that row or column can have any of the three.",
    ),
    "hidden_triple": (
        "Hidden triple",
        "If three digits fit only in the same three cells of a row or a column, they fill all "
        "three. Those cells can have no other digit.",
    ),
    "fish": (
        "One digit in two lines",
        "If two rows have room for a digit only in the same two columns, they use up that digit "
        "for both columns. No other row can have it there. This also works with rows and columns "
        "swapped, and is known as an X-wing.",
    ),
    "big_fish": (
        "One digit in three lines",
        "If three rows have room for a digit only in the same three columns, they use up that "
        "digit for all three. No other row can have it there. This also works with rows and "
        "columns swapped, and is known as a swordfish.",
    ),
    "what_if": (
        "What if",
        "Pick a cell with few digits left, and suppose that it has one of them. Follow "
        "what that forces. If a cell soon has no digit left, or a digit has no place in a row or "
        "a column, the digit that you tried is ruled out.",
    ),
    "long_what_if": (
        "Long what if",
        "Suppose a digit in any cell, and follow it further, through what each sign says of its "
        "two cells. If that ends in a cell with no digit or a digit with no place, the digit that "
        "you tried is ruled out.",
    ),
}

_ADVICE = (
    Technique(
        MISTAKE,
        "Wrong entry",
        None,
        "Nothing that follows from a wrong digit can be trusted, so a hint points one out first. "
        "A digit can be wrong long before it breaks a rule.",
    ),
    Technique(
        SEARCH,
        "Trial and error",
        None,
        "A few puzzles reach a point where none of the techniques fills a cell. The hint then "
        "says so and gives a digit from the solution. A puzzle with a grade never needs this.",
    ),
)


def techniques_of(ladder: Ladder, lessons: Mapping[str, tuple[str, str]]) -> tuple[Technique, ...]:
    """`lessons` has a title and a summary for each technique that is the game's own."""
    techniques = []
    for rung in ladder.rungs:
        title, summary = lessons.get(rung.name) or _LESSONS[rung.name]
        techniques.append(Technique(rung.name, title, rung.grade, summary))
    return (*techniques, *_ADVICE)
