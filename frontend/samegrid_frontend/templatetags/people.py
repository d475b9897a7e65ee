"""For the pages about people."""

from datetime import UTC, datetime

from django import template
from django.contrib.humanize.templatetags.humanize import ordinal

from samegrid.dates import written_day

register = template.Library()
register.filter("ordinal", ordinal)
register.filter("day", written_day)


@register.filter
def utc(instant: int) -> datetime:
    return datetime.fromtimestamp(instant // 1000, UTC)


@register.filter
def tag(player_id: str) -> str:
    """Tells apart players of one name."""
    return f"#{player_id[:4]}"
