"""How hard a chart is."""

from enum import StrEnum


class Grade(StrEnum):
    """From the easiest to the hardest."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"


GRADES = tuple(Grade)

SEARCH = "search"
"""In place of a grade: deduction alone does not finish the puzzle. No generator is asked for it."""
