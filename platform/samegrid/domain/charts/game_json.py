"""How the API describes what belongs to a game. Worker processes use it, so it loads no Django."""

from typing import Annotated

from pydantic import Field, WithJsonSchema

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
