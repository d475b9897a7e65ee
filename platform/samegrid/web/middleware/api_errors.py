"""Gives the API's error shape to the failures that Django answers by itself."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, JsonResponse

from samegrid.base.saying import Text, Verbatim, say
from samegrid.web.refusals import error_response

_OUTSIDE_ROUTES = {
    400: (
        "bad_request",
        Verbatim("The request is malformed, or names a host that this site is not."),
    ),
    404: ("not_found", Verbatim("There is no such route.")),
    405: ("wrong_method", Verbatim("This route does not take that method.")),
    500: ("server_error", Text("Something went wrong on the server.")),
}


class ApiErrorsAsJson:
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
        code, text = _OUTSIDE_ROUTES[status]
        replacement = error_response(status, code, say(text))
        if "Allow" in response:
            replacement["Allow"] = response["Allow"]
        return replacement
