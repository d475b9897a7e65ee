"""What pages and sessions do while the database does not answer."""

from django.contrib.sessions.exceptions import SessionInterrupted
from django.contrib.sessions.middleware import SessionMiddleware
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin

from samegrid.web.refusals import refusal_response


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
