"""Tags for a page's head. With SAMEGRID_DEBUG on, the browser gets the source files instead."""

import re

from django import template
from django.conf import settings
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe

from samegrid.web.joined_files import SOURCES_URL, joined_address
from samegrid_frontend.joining.scripts import styles_of

register = template.Library()

_LINK = '<link rel="stylesheet" href="{}">'
_STYLE = re.compile(_LINK.format(f'{SOURCES_URL}([^"]+)') + r"\s*")
_MODULE = re.compile(f'( type="module"[^>]* src="| rel="modulepreload" href="){SOURCES_URL}([^"]+)')


@register.simple_block_tag
def joined(content: SafeString) -> SafeString:
    """Makes one link of the style sheets within, and points each module at its joined file."""
    if settings.DEBUG:
        return content
    styles = dict.fromkeys(_STYLE.findall(content))
    link = _LINK.format(joined_address(*styles)) if styles else ""
    rest = _MODULE.sub(lambda tag: tag[1] + joined_address(tag[2]), _STYLE.sub("", content))
    return mark_safe(link + rest)


@register.simple_tag
def game_files(name: str) -> str:
    """What `loadGame()` would fetch, two round trips later."""
    if settings.DEBUG:
        return ""
    entry = f"games/{name}/game.js"
    links = format_html_join("", _LINK, ([SOURCES_URL + style] for style in styles_of(entry)))
    return format_html('{}<script type="module" src="{}"></script>', links, SOURCES_URL + entry)
