"""`say` and `counted`, which every template has. docs/languages.md shows them."""

import re
from typing import Any

from django import template
from django.utils.html import conditional_escape, escape
from django.utils.safestring import SafeString, mark_safe

from samegrid.base import saying
from samegrid.base.languages.choosing import languages, spoken
from samegrid.base.languages.language import Language
from samegrid.base.saying import Counted, Text, Verbatim
from samegrid.web.script_translations import translations_address

register = template.Library()
register.filter("ordinal", saying.ordinal)
register.filter("written", saying.written)
register.filter("translations_address", translations_address)

_PART = re.compile(r"\{(?P<value>\w+)\}|<(?P<closing>/?)(?P<tag>\w+)>|[^{<]+")


@register.simple_tag
def say(text: Text | str, /, **values: Any) -> SafeString:
    return _as_html(Text(text, **values) if isinstance(text, str) else text)


@register.simple_tag
def counted(one: str, other: str, count: int, /, **values: Any) -> SafeString:
    return _as_html(Counted(one, other, count, **values))


@register.simple_block_tag
def capture(content: SafeString) -> SafeString:
    """`{% capture as who %}…{% endcapture %}` makes a value that holds markup."""
    return mark_safe(content.strip())


@register.simple_tag
def language() -> Language:
    return spoken()


@register.simple_tag
def all_languages() -> list[Language]:
    return list(languages().values())


def _as_html(text: Text) -> SafeString:
    """A tag that has a value is a link to that address. Any other is the element of its name."""

    def drawn(part: re.Match[str]) -> str:
        if part["value"]:
            value = text.values[part["value"]]
            return value if isinstance(value, SafeString) else escape(saying.written(value))
        if not part["tag"]:
            return escape(part[0]).replace("&#x27;", "'")
        if part["tag"] not in text.values:
            return part[0]
        address = conditional_escape(text.values[part["tag"]])
        return "</a>" if part["closing"] else f'<a href="{address}">'

    if isinstance(text, Verbatim):
        return escape(text)
    return mark_safe(_PART.sub(drawn, spoken().pattern_for(text)))
