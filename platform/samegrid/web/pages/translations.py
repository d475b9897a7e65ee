"""The switch of language, and the translations that scripts read."""

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.cache import patch_cache_control
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe

from samegrid.base.languages.choosing import languages
from samegrid.base.languages.language import Language
from samegrid.web.languages import COOKIE
from samegrid.web.script_translations import translations_address, translations_script

_YEAR_S = 365 * 24 * 60 * 60


@csrf_exempt  # Error pages have the switch and no token. The referrer does the token's work.
@require_POST
def choose_language(request: HttpRequest) -> HttpResponse:
    """The server sets the cookie, as Safari forgets within a week one that a script has set."""
    page = request.headers.get("Referer", "")
    if not url_has_allowed_host_and_scheme(page, request.get_host()):
        raise PermissionDenied
    response = HttpResponseRedirect(page, status=303)
    response.set_cookie(
        COOKIE,
        _language(request.POST.get("language", "")).code,
        max_age=settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    return response


@require_safe
def translations(request: HttpRequest, digest: str, code: str) -> HttpResponse:
    """Refuses another release's address, as the scripts themselves do."""
    language = _language(code)
    if request.path != translations_address(language):
        raise Http404
    response = HttpResponse(
        translations_script(language), content_type="text/javascript; charset=utf-8"
    )
    patch_cache_control(response, public=True, max_age=_YEAR_S, immutable=True)
    return response


def _language(code: str) -> Language:
    if code not in languages():
        raise Http404
    return languages()[code]
