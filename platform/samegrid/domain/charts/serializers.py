from typing_extensions import TypedDict

from samegrid.base import clock
from samegrid.domain.charts.atlases import atlas_number
from samegrid.domain.charts.game_json import PuzzleJson
from samegrid.domain.charts.models import Chart
from samegrid.domain.charts.scales import typical_ms


class ProofJson(TypedDict):
    solver: str
    steps: int


class ChartJson(TypedDict):
    id: str
    game: str
    size: int
    difficulty: str
    """As measured."""
    typical_ms: int
    """The time of a practised, ordinary solver."""
    typical_by_goal: dict[str, int]
    seed: int | None
    asked_difficulty: str | None
    """What to ask for, with the seed, to get this chart again."""
    generator: int | None
    atlas: int | None
    puzzle: PuzzleJson
    facts: dict[str, int | None]
    proofs: list[ProofJson]


def public_seed(chart: Chart) -> int | None:
    return None if clock.now() < chart.secret_until else chart.seed


def chart_json(chart: Chart) -> ChartJson:
    return {
        "id": chart.id,
        "game": chart.game,
        "size": chart.size,
        "difficulty": chart.difficulty,
        "typical_ms": typical_ms(chart),
        "typical_by_goal": {goal: typical_ms(chart, goal) for goal in chart.solutions},
        "seed": public_seed(chart),
        "asked_difficulty": chart.asked_difficulty or None,
        "generator": chart.generator,
        "atlas": atlas_number(chart.recipe),
        "puzzle": chart.puzzle,
        "facts": chart.facts,
        "proofs": [
            {"solver": chart.first_solver, "steps": chart.first_steps},
            {"solver": chart.second_solver, "steps": chart.second_steps},
        ],
    }
