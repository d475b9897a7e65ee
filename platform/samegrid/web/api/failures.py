"""Answers whatever a route raises, django-ninja's own errors included, in the one error shape."""

from django.http import HttpRequest, HttpResponse
from ninja import NinjaAPI
from ninja.errors import AuthenticationError, HttpError, ValidationError

from samegrid.base.errors import BadInput, Forbidden, Unauthenticated
from samegrid.base.saying import Text, Verbatim
from samegrid.web.refusals import refusal_response


def answer_failures(api: NinjaAPI) -> None:
    for kind in (Exception, HttpError, ValidationError, AuthenticationError):
        api.add_exception_handler(kind, _answer)


def _answer(request: HttpRequest, error: Exception | type[Exception]) -> HttpResponse:
    assert isinstance(error, Exception)
    return refusal_response(request, _in_our_terms(error))


def _in_our_terms(error: Exception) -> Exception:
    match error:
        case ValidationError():
            return BadInput(Verbatim(_field_faults(error)))
        case AuthenticationError():
            return Unauthenticated(
                Verbatim("Send a player's token, or first make one with POST players.")
            )
        case HttpError(status_code=403):
            return Forbidden(Text("The page is out of date (its CSRF token). Reload it."), "csrf")
        case HttpError(status_code=400, __cause__=Exception() as cause):
            return cause  # What the body's parser raised.
    return error


def _field_faults(error: ValidationError) -> str:
    faults: dict[str, str] = {}
    for fault in error.errors[:3]:
        kind, *path = fault["loc"]
        # In a body, the first step of the path is the name of the view's own argument.
        fields = path[1:] if kind == "body" else path[-1:]
        if not fields:
            return "Send a JSON object."
        match fields:
            case [str(name), int(index), str(inner), *_]:
                field = f"{name}[{index}].{inner}"
            case _:
                field = fields[0]
        wanted = fault["msg"].removeprefix("Input should be ")
        said = faults.get(field)
        faults[field] = f"{said} or {wanted}" if said else f"{field}: {fault['msg']}"
    return " ".join(f"{message}." for message in faults.values())
