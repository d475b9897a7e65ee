"""Which language a browser or a program is answered in."""

from collections.abc import Mapping

from samegrid.base.languages.choosing import ENGLISH, languages
from samegrid.base.languages.language import Language

COOKIE = "language"


def language_asked(cookies: Mapping[str, str], accept_language: str) -> Language:
    """The one that was chosen on this browser, or else the first of its own that the site has."""
    known = {code.lower(): language for code, language in languages().items()}
    wishes = [wish.partition(";")[0].strip() for wish in accept_language.lower().split(",")]
    for tag in (cookies.get(COOKIE, "").lower(), *wishes):
        if found := known.get(tag) or known.get(tag.partition("-")[0]):
            return found
    return ENGLISH
