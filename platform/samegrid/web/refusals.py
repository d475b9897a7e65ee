"""Turns a refusal into an answer: the one error shape under /api/, and a page elsewhere."""

import logging
from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers

from samegrid.base.errors import BadInput, Refusal, TooLarge, TooMany, Unavailable, sentence
from samegrid.base.saying import Text, say
from samegrid_games.errors import PuzzleError
from samegrid_solvers.chart import RecipeError

logger = logging.getLogger(__name__)

BODY_TOO_LARGE = Text(
    "That is too much to send. The most is {size} KB.",
    size=settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 1024,
)


def error_response(status: int, code: str, message: str, **details: object) -> JsonResponse:
    return JsonResponse({"error": {"code": code, "message": message, **details}}, status=status)


def refusal_response(
    request: HttpRequest, error: Exception, page: Callable[[Refusal], HttpResponse] | None = None
) -> HttpResponse:
    """`page` stands in for the error page. Raises `error` again if it is the site's fault."""
    refusal = _as_refusal(error)
    response: HttpResponse
    if request.path_info.startswith("/api/"):
        response = error_response(refusal.status, refusal.code, refusal.message, **refusal.details)
    else:
        response = (page or _error_page)(refusal)
    if isinstance(refusal, TooMany):
        response["Retry-After"] = refusal.details["retry_after_s"]
    return response


def _error_page(refusal: Refusal) -> HttpResponse:
    must_wait = isinstance(refusal, TooMany)
    title = say("Please wait a moment") if must_wait else say("That did not work")
    page = render_to_string("refused.html", {"title": title, "advice": refusal.message})
    response = HttpResponse(page, status=refusal.status)
    add_never_cache_headers(response)
    return response


def _as_refusal(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case PuzzleError():
            return BadInput(sentence(error), "bad_puzzle")
        case RecipeError():
            return BadInput(sentence(error))
        case RequestDataTooBig():
            return TooLarge(BODY_TOO_LARGE)
        case OperationalError() | InterfaceError():
            logger.warning("The database is unavailable: %s", error)
            return Unavailable(Text("The database is not answering. Try again."))
    raise error
