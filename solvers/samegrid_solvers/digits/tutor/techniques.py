"""What the help says of each technique that both digit games have."""

from collections.abc import Mapping

from samegrid_games.texts import Text
from samegrid_solvers.digits.deduction.ladder import Ladder
from samegrid_solvers.digits.tutor.mistakes import MISTAKE
from samegrid_solvers.grades import SEARCH
from samegrid_solvers.hint import Technique

_LESSONS = {
    "last_digit": (
        Text("Last digit for a cell"),
        Text(
            "Pick a blank cell and cross off every digit that its row or its column already has. "
            "If one digit is left, it goes there."
        ),
    ),
    "last_cell": (
        Text("Last cell for a digit"),
        Text(
            "Every row and every column needs each digit once. If only one of its cells can still "
            "take a digit, the digit goes there, whatever else would fit in that cell."
        ),
    ),
    "sign_chain": (
        Text("Chain of signs"),
        Text(
            "Follow signs that each lead to a larger digit, round corners too. After two of them a "
            "cell is at least 3, and after three at least 4. The same works downwards from the "
            "largest digit, and from any digit on the board."
        ),
    ),
    "pair": (
        Text("technique::Pair"),
        Text(
            "If two cells of a row or a column have only the same two digits left, they take one "
            "each. No other cell of that row or column can have either."
        ),
    ),
    "hidden_pair": (
        Text("Hidden pair"),
        Text(
            "If two digits fit only in the same two cells of a row or a column, they fill both. "
            "Those cells can have no other digit."
        ),
    ),
    "triple": (
        Text("technique::Triple"),
        Text(
            "If three cells of a row or a column have only three digits left between them, they "
            "take one each. No other cell of that row or column can have any of the three."
        ),
    ),
    "hidden_triple": (
        Text("Hidden triple"),
        Text(
            "If three digits fit only in the same three cells of a row or a column, they fill all "
            "three. Those cells can have no other digit."
        ),
    ),
    "fish": (
        Text("One digit in two lines"),
        Text(
            "If two rows have room for a digit only in the same two columns, they use up that "
            "digit for both columns. No other row can have it there. This also works with rows and "
            "columns swapped, and is known as an X-wing."
        ),
    ),
    "big_fish": (
        Text("One digit in three lines"),
        Text(
            "If three rows have room for a digit only in the same three columns, they use up that "
            "digit for all three. No other row can have it there. This also works with rows and "
            "columns swapped, and is known as a swordfish."
        ),
    ),
    "what_if": (
        Text("What if?"),
        Text(
            "Pick a cell with few digits left, and suppose that it has one of them. Follow what "
            "that forces. If a cell soon has no digit left, or a digit has no place in a row or a "
            "column, the digit that you tried is ruled out."
        ),
    ),
    "long_what_if": (
        Text("Long what if?"),
        Text(
            "Suppose a digit in any cell, and follow it further, through what each sign says of "
            "its two cells. If that ends in a cell with no digit or a digit with no place, the "
            "digit that you tried is ruled out."
        ),
    ),
}

_ADVICE = (
    Technique(
        MISTAKE,
        Text("Wrong entry"),
        None,
        Text(
            "Nothing that follows from a wrong digit can be trusted, so a hint points one out "
            "first. A digit can be wrong long before it breaks a rule."
        ),
    ),
    Technique(
        SEARCH,
        Text("Trial and error"),
        None,
        Text(
            "A few puzzles reach a point where none of the techniques fills a cell. The hint then "
            "says so and gives a digit from the solution. No puzzle from Easy to Expert needs "
            "this."
        ),
    ),
)


def techniques_of(
    ladder: Ladder, lessons: Mapping[str, tuple[Text, Text]]
) -> tuple[Technique, ...]:
    """`lessons` has a title and a summary for each technique that is the game's own."""
    techniques = []
    for rung in ladder.rungs:
        title, summary = lessons.get(rung.name) or _LESSONS[rung.name]
        techniques.append(Technique(rung.name, title, rung.grade, summary))
    return (*techniques, *_ADVICE)
