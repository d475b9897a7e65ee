"""What every route's request body and error answers have in common."""

from typing import Any

from pydantic import BaseModel, ConfigDict
from typing_extensions import TypedDict


class Body(BaseModel):
    """Unknown keys are ignored, and no value is coerced: `"5"` and `true` are not numbers."""

    model_config = ConfigDict(strict=True)


class Done(TypedDict):
    """An empty object."""


class ErrorDetail(TypedDict):
    code: str
    message: str


class Error(TypedDict):
    error: ErrorDetail


def answers(shape: Any, status: int = 200) -> dict[Any, Any]:
    return {status: shape, frozenset({401, 403, 404, 409, 413, 422, 503}): Error}
