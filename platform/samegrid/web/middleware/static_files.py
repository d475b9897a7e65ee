"""Static files, served by the site itself."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from whitenoise.middleware import WhiteNoiseMiddleware


class _UnpaddedGZip(GZipMiddleware):
    """Random padding hides a page's secrets. These files have none, and a page loads a hundred."""

    max_random_bytes = 0


class StaticFiles(WhiteNoiseMiddleware):  # type: ignore[misc]
    @staticmethod
    def serve(static_file: Any, request: HttpRequest) -> HttpResponseBase:
        """Reads the file whole: they are small, and ASGI cannot stream a plain file."""
        streamed = WhiteNoiseMiddleware.serve(static_file, request)
        response = HttpResponse(b"".join(streamed), status=streamed.status_code)
        response.headers = streamed.headers
        if streamed.file_to_stream:
            streamed.file_to_stream.close()
        return _UnpaddedGZip(lambda _: response).process_response(request, response)

    def immutable_file_test(self, path: str, url: str) -> bool:
        return not settings.DEBUG
