from typing import Annotated

from pydantic import Field, WithJsonSchema
from typing_extensions import TypedDict

from samegrid.base import clock
from samegrid.domain.charts.atlases import atlas_number
from samegrid.domain.charts.models import Chart
from samegrid_games.game import Json


def _games_own(named_by: str) -> WithJsonSchema:
    """Describes an object with one field that every game gives it, and others of the game's own."""
    return WithJsonSchema(
        {
            "type": "object",
            "properties": {named_by: {"type": "string"}},
            "required": [named_by],
            "additionalProperties": True,
        }
    )


PuzzleJson = Annotated[Json, _games_own(named_by="game")]
MoveJson = Annotated[Json, _games_own(named_by="op")]
CellJson = Annotated[list[int], Field(min_length=2, max_length=2, description="Row and column.")]


class ProofJson(TypedDict):
    solver: str
    steps: int


class ChartJson(TypedDict):
    id: str
    game: str
    size: int
    difficulty: str
    """As measured."""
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
