"""Grades, and the seeds that depend on them, as people read them."""

from samegrid_solvers.chart import Recipe
from samegrid_solvers.grades import SEARCH


def written_grade(difficulty: str) -> str:
    return "beyond expert" if difficulty == SEARCH else difficulty


def written_seed(recipe: Recipe) -> str:
    """With the grade to ask for, without which the seed gives another chart."""
    return f"seed {recipe.seed}" + (f" ({recipe.difficulty})" if recipe.difficulty else "")
