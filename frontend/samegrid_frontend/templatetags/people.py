"""For the pages about people."""

from datetime import UTC, date, datetime

from django import template
from django.contrib.humanize.templatetags.humanize import ordinal
from django.utils import dateformat

register = template.Library()
register.filter("ordinal", ordinal)


@register.filter
def utc(instant: int) -> datetime:
    return datetime.fromtimestamp(instant // 1000, UTC)


@register.filter
def day(when: date) -> str:
    """The site's one way of writing a date, which shell/ui/local-times.js follows."""
    return dateformat.format(when, "j M Y")


@register.filter
def tag(player_id: str) -> str:
    """Tells apart players of one name."""
    return f"#{player_id[:4]}"
