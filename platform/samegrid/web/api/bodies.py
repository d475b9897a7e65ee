"""What the routes' request bodies and error answers have in common."""

from typing import Any

from django.http import HttpRequest
from ninja.parser import Parser
from pydantic import BaseModel, ConfigDict
from typing_extensions import TypedDict

from samegrid.web.limits.nesting import read_json
from samegrid_games.game import Json


class BodyParser(Parser):
    def parse_body(self, request: HttpRequest) -> Any:
        return read_json(request.body, "body")


class Body(BaseModel):
    """Unknown keys are ignored, and no value is coerced: `"5"` and `true` are not numbers."""

    model_config = ConfigDict(strict=True, defer_build=True)


class PuzzleToSolve(Body):
    puzzle: Json | str
    game: str | None = None


class Done(TypedDict):
    """An empty object."""


class ErrorDetail(TypedDict):
    code: str
    message: str


class Error(TypedDict):
    error: ErrorDetail


def answers(shape: Any, status: int = 200) -> dict[Any, Any]:
    return {status: shape, 422: Error}
