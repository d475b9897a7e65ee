"""For the pages about people."""

from datetime import UTC, datetime

from django import template
from django.contrib.humanize.templatetags.humanize import ordinal

from samegrid.base.dates import written_day
from samegrid.domain.players.models import HIDDEN_NAME
from samegrid.domain.players.serializers import PlayerJson
from samegrid.domain.races.history import PlacingJson

register = template.Library()
register.filter("ordinal", ordinal)
register.filter("day", written_day)


@register.filter
def utc(instant: int) -> datetime:
    return datetime.fromtimestamp(instant // 1000, UTC)


@register.filter
def is_named(who: PlayerJson) -> bool:
    """A hidden name gets no link to its player's profile, which may show it."""
    return who["name"] != HIDDEN_NAME


@register.filter
def placed(standings: list[PlacingJson]) -> int:
    """How many took a place. A removed racer takes none."""
    return sum(row["rank"] is not None for row in standings)


@register.filter
def tag(player_id: str) -> str:
    """Tells apart players of one name."""
    return f"#{player_id[:4]}"
