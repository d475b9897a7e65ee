"""The ways in which an action refuses. The API turns each into a status and an error object."""

from typing import Any

from samegrid.base.saying import Text, Verbatim, say


class Refusal(Exception):
    status: int
    code: str

    def __init__(self, text: Text, code: str | None = None, **details: Any) -> None:
        super().__init__(text)
        self.text = text
        self.code = code or self.code
        self.details = details

    @property
    def message(self) -> str:
        """In the language that is being spoken."""
        return say(self.text)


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

    def __init__(self, text: Text, retry_after_s: int) -> None:
        super().__init__(text, retry_after_s=retry_after_s)


class Unavailable(Refusal):
    status, code = 503, "unavailable"


class Stopping(Unavailable):
    """Work that is cut short by this is no fault, and the next server takes it up."""


def reason_for(error: Exception) -> Text:
    """The rules and solvers give a text for what a player can cause, and a string for the rest."""
    reason = error.args[0]
    return reason if isinstance(reason, Text) else Verbatim(str(error))


def sentence(error: Exception) -> Text:
    """The rules and solvers write lower-case clauses, to follow a file name and a line number."""
    words = say(reason_for(error))
    words = words[:1].upper() + words[1:]
    return (
        Verbatim(words) if str(error).endswith(".") else Text("{clause}.", clause=Verbatim(words))
    )


def about_field(field: str, fault: Text) -> Text:
    """Programs and forms read the field's name off the front."""
    return Verbatim(f"{field}: {say(fault)}")
