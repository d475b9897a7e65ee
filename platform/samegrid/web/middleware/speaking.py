"""Answers each request in its own language."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_vary_headers

from samegrid.base.languages.choosing import speaking
from samegrid.web.languages import language_asked


class SpeakLanguage:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        language = language_asked(request.COOKIES, request.headers.get("Accept-Language", ""))
        with speaking(language):
            response = self.get_response(request)
        # What anyone may keep, such as a card, has its language in its address.
        if "public" not in response.get("Cache-Control", ""):
            patch_vary_headers(response, ["Accept-Language", "Cookie"])
        return response
