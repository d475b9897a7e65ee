"""Turns a failure into an answer: the one error shape under /api/, and a page elsewhere."""

import logging
from collections.abc import Callable

from django.conf import settings
from django.contrib.sessions.exceptions import SessionInterrupted
from django.contrib.sessions.middleware import SessionMiddleware
from django.core.exceptions import RequestDataTooBig
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin
from ninja import NinjaAPI
from ninja.errors import AuthenticationError, HttpError, ValidationError

from samegrid.base.errors import (
    BadInput,
    Forbidden,
    Refusal,
    TooLarge,
    TooMany,
    Unauthenticated,
    Unavailable,
    sentence,
)
from samegrid_games.errors import PuzzleError
from samegrid_solvers.chart import RecipeError

logger = logging.getLogger(__name__)

BODY_TOO_LARGE = f"A request's body can be up to {settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 1024} KB."

_OUTSIDE_ROUTES = {
    400: ("bad_request", "The request is malformed, or names a host that this site is not."),
    404: ("not_found", "There is no such route."),
    405: ("wrong_method", "This route does not take that method."),
    500: ("server_error", "Something went wrong on the server."),
}


def _error_response(status: int, code: str, message: str, **details: object) -> JsonResponse:
    return JsonResponse({"error": {"code": code, "message": message, **details}}, status=status)


def _field_faults(error: ValidationError) -> str:
    faults: dict[str, str] = {}
    for fault in error.errors[:3]:
        kind, *path = fault["loc"]
        # In a body, the first step of the path is the name of the view's own argument.
        fields = path[1:] if kind == "body" else path[-1:]
        if not fields:
            return "Send a JSON object."
        wanted = fault["msg"].removeprefix("Input should be ")
        said = faults.get(fields[0])
        faults[fields[0]] = f"{said} or {wanted}" if said else f"{fields[0]}: {fault['msg']}"
    return " ".join(f"{message}." for message in faults.values())


def _as_refusal(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case PuzzleError():
            return BadInput(sentence(error), "bad_puzzle")
        case RecipeError():
            return BadInput(sentence(error))
        case ValidationError():
            return BadInput(_field_faults(error))
        case AuthenticationError():
            return Unauthenticated("Send a player's token, or first make one with POST players.")
        case HttpError(status_code=403):
            return Forbidden("The CSRF token is missing or out of date. Reload the page.", "csrf")
        case HttpError(status_code=400, __cause__=Exception() as cause):
            return _as_refusal(cause)  # What the body's parser raised.
        case RequestDataTooBig():
            return TooLarge(BODY_TOO_LARGE)
        case OperationalError() | InterfaceError():
            logger.warning("The database is unavailable: %s", error)
            return Unavailable("The database is not answering. Try again.")
    raise error


def refusal_response(request: HttpRequest, error: Exception) -> HttpResponse:
    """JSON under /api/, and a page elsewhere. Raises `error` again if it is the site's fault."""
    refusal = _as_refusal(error)
    response: HttpResponse
    if request.path_info.startswith("/api/"):
        response = _error_response(refusal.status, refusal.code, refusal.message, **refusal.details)
    else:
        title = "Please wait a moment" if isinstance(refusal, TooMany) else "That did not work"
        page = render_to_string("refused.html", {"title": title, "advice": refusal.message})
        response = HttpResponse(page, status=refusal.status)
        add_never_cache_headers(response)
    if isinstance(refusal, TooMany):
        response["Retry-After"] = refusal.details["retry_after_s"]
    return response


def answer_failures(api: NinjaAPI) -> None:
    def answer(request: HttpRequest, error: Exception | type[Exception]) -> HttpResponse:
        assert isinstance(error, Exception)
        return refusal_response(request, error)

    for kind in (Exception, HttpError, ValidationError, AuthenticationError):
        api.add_exception_handler(kind, answer)


class PagesWithoutDatabase(MiddlewareMixin):
    """An outage is a 503 on a page too, and so stands apart from the site's own faults."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        is_outage = isinstance(error, OperationalError | InterfaceError)
        return refusal_response(request, error) if is_outage else None


def _outage_behind(error: BaseException | None) -> Exception | None:
    if error is None or isinstance(error, OperationalError | InterfaceError):
        return error
    return _outage_behind(error.__context__)


class SessionsWithoutDatabase(SessionMiddleware):
    """Django takes any session that it cannot save for a deleted one, and blames the request."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        try:
            return super().process_response(request, response)
        except (SessionInterrupted, OperationalError, InterfaceError) as error:
            if not (outage := _outage_behind(error)):
                raise
        if request.method not in ("GET", "HEAD"):
            return refusal_response(request, outage)
        add_never_cache_headers(response)
        return response  # Reading only renews a session, and that can wait.


class ApiErrorsAsJson:
    """For failures that Django answers by itself, before or after any route has run."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        status = response.status_code
        if (
            status not in _OUTSIDE_ROUTES
            or not request.path.startswith("/api/")
            or isinstance(response, JsonResponse)
        ):
            return response
        replacement = _error_response(status, *_OUTSIDE_ROUTES[status])
        if "Allow" in response:
            replacement["Allow"] = response["Allow"]
        return replacement
