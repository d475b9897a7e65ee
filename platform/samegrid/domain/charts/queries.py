from samegrid.base.errors import NotFound
from samegrid.base.ids import read_id
from samegrid.base.saying import Text
from samegrid.domain.charts.models import Chart
from samegrid_solvers.chart import Recipe


def chart_with_id(chart_id: str) -> Chart:
    if chart := Chart.objects.filter(id=read_id(chart_id)).first():
        return chart
    raise NotFound(Text("There is no such puzzle."))


def recipe_columns(recipe: Recipe) -> dict[str, object]:
    return {
        "game": recipe.game,
        "size": recipe.size,
        "seed": recipe.seed,
        "generator": recipe.generator,
        "asked_difficulty": recipe.difficulty or "",
    }


def stored_chart(recipe: Recipe) -> Chart | None:
    """Makes none."""
    return Chart.objects.filter(**recipe_columns(recipe)).first()
