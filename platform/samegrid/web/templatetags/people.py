"""For the pages about people."""

from datetime import UTC, datetime

from django import template
from django.contrib.humanize.templatetags.humanize import ordinal

from samegrid.base.dates import written_day
from samegrid.domain.players.models import HIDDEN_NAME
from samegrid.domain.players.serializers import PlayerJson
from samegrid.web.naming import tag_of

register = template.Library()
register.filter("ordinal", ordinal)
register.filter("day", written_day)
register.filter("tag", tag_of)


@register.filter
def utc(instant: int) -> datetime:
    return datetime.fromtimestamp(instant // 1000, UTC)


@register.filter
def is_named(who: PlayerJson) -> bool:
    """A hidden name gets no link to its player's profile, which may show it."""
    return who["name"] != HIDDEN_NAME
