"""What a chat app shows of a link. shell/ui/shared-links.js makes the same addresses.

A chat app asks for no language, and keeps a preview by its address. So a shared link names its
sharer's language, and a contest that is over has a new link.
"""

from collections.abc import Callable
from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest

from samegrid.base.languages.choosing import ENGLISH, language_named, speaking, spoken
from samegrid.base.languages.language import Language


def link_language(request: HttpRequest) -> Language:
    return language_named(request.GET.get("lang"))


def shared_link(address: str, *, is_over: bool = False) -> str:
    """Of a page or its card, for the language that is being spoken."""
    marks = {"over": "1"} if is_over else {}
    if spoken() != ENGLISH:
        marks["lang"] = spoken().code
    return f"{address}{'&' if '?' in address else '?'}{urlencode(marks)}" if marks else address


def previewed(
    request: HttpRequest,
    words: Callable[[], tuple[str, str]],
    *,
    card: str | None = None,
    address: str | None = None,
    is_over: bool = False,
) -> dict[str, Any]:
    """For a page's context. `words` gives its title and description in any language."""
    title, description = words()
    with speaking(link_language(request)):
        preview = dict(zip(("title", "description"), words(), strict=True))
        preview["address"] = shared_link(address or request.path, is_over=is_over)
        card = card and shared_link(card, is_over=is_over)
    return {"title": title, "description": description, "card": card, "preview": preview}
