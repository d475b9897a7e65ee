"""Static files, served by the site itself."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from whitenoise.middleware import WhiteNoiseMiddleware


class StaticFiles(WhiteNoiseMiddleware):  # type: ignore[misc]
    @staticmethod
    def serve(static_file: Any, request: HttpRequest) -> HttpResponse:
        """Reads the file whole: they are small, and ASGI cannot stream a plain file."""
        streamed = WhiteNoiseMiddleware.serve(static_file, request)
        response = HttpResponse(b"".join(streamed), status=streamed.status_code)
        response.headers = streamed.headers
        if streamed.file_to_stream:
            streamed.file_to_stream.close()
        return response

    def immutable_file_test(self, path: str, url: str) -> bool:
        return not settings.DEBUG
