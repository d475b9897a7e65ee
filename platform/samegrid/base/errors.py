"""The ways in which an action refuses. The API turns each into a status and an error object."""

from typing import Any

from samegrid_games.texts import Text


class Refusal(Exception):
    status: int
    code: str

    def __init__(self, message: Text | str, code: str | None = None, **details: Any) -> None:
        super().__init__(message)
        self.text = message
        self.message = str(message)
        self.code = code or self.code
        self.details = details


class Unauthenticated(Refusal):
    status, code = 401, "unauthenticated"


class Forbidden(Refusal):
    status, code = 403, "forbidden"


class NotFound(Refusal):
    status, code = 404, "not_found"


class WrongState(Refusal):
    status, code = 409, "wrong_state"


class TooLarge(Refusal):
    status, code = 413, "too_large"


class BadInput(Refusal):
    status, code = 422, "bad_input"


class TooMany(Refusal):
    status, code = 429, "rate_limited"

    def __init__(self, message: Text | str, retry_after_s: int) -> None:
        super().__init__(message, retry_after_s=retry_after_s)


class Unavailable(Refusal):
    status, code = 503, "unavailable"


def sentence(error: Exception) -> str:
    """The rules and solvers write lower-case fragments, to follow a file name and a line number."""
    text = str(error)
    return text[:1].upper() + text[1:] + ("" if text.endswith(".") else ".")
