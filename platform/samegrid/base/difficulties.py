"""Grades, and the seeds that depend on them, as people read them."""

from samegrid.base.saying import Text, say
from samegrid_solvers.chart import Recipe
from samegrid_solvers.grades import SEARCH, Grade

SAID_GRADES: dict[str, Text] = {
    Grade.EASY: Text("grade::Easy"),
    Grade.MEDIUM: Text("grade::Medium"),
    Grade.HARD: Text("grade::Hard"),
    Grade.EXPERT: Text("grade::Expert"),
    SEARCH: Text("grade::Beyond expert"),
}


def written_grade(difficulty: str) -> str:
    """A label, which is not to be used as an adjective. Empty for a chart that has no grade."""
    return say(SAID_GRADES[difficulty]) if difficulty else ""


def written_seed(recipe: Recipe) -> str:
    """With the grade to ask for, without which the seed gives another chart."""
    seed = say("Puzzle number {number}", number=str(recipe.seed))
    return f"{seed} ({written_grade(recipe.difficulty)})" if recipe.difficulty else seed
