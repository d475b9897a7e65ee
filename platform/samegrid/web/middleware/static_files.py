"""Static files, served by the site itself."""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from whitenoise.middleware import WhiteNoiseMiddleware

from samegrid.web.joined_files import JOINED_URL, joined_file


class _UnpaddedGZip(GZipMiddleware):
    """Random padding hides a page's secrets. These files have none."""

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


class JoinedFiles:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        is_asked_for = request.method in ("GET", "HEAD") and request.path.startswith(JOINED_URL)
        if not is_asked_for or not (file := joined_file(request.path)):
            return self.get_response(request)
        headers = {
            "Cache-Control": f"max-age={WhiteNoiseMiddleware.FOREVER}, public, immutable",
            "Content-Type": file.content_type,
            "Vary": "Accept-Encoding",
        }
        content = file.plain
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            content, headers["Content-Encoding"] = file.gzipped, "gzip"
        return HttpResponse(content, headers=headers | {"Content-Length": len(content)})
