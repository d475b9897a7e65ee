"""The handler overrides two methods that Django does not document."""

import asyncio
from threading import get_ident

from django.http import HttpResponse
from django.test import RequestFactory
from django.urls import path

from samegrid.web.handler import ThreadedHandler


def ask_how_it_is_called(get_response):
    def middleware(request):
        request.middleware_thread = get_ident()
        request.is_wrapped = hasattr(get_response, "awaitable")  # As by async_to_sync.
        return get_response(request)

    return middleware


urlpatterns = [path("", lambda request: HttpResponse(str(get_ident())))]


def test_a_request_goes_from_middleware_to_view_without_returning_to_the_loop(settings):
    settings.ROOT_URLCONF = __name__
    settings.MIDDLEWARE = [f"{__name__}.ask_how_it_is_called"]
    request = RequestFactory().get("/")
    response = asyncio.run(ThreadedHandler().get_response_async(request))
    assert int(response.content) == request.middleware_thread != get_ident()
    assert not request.is_wrapped
