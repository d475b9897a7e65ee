"""For the pages about people."""

from datetime import UTC, datetime

from babel.numbers import format_decimal
from django import template
from django.utils.html import format_html

from samegrid.base.dates import written_day
from samegrid.base.languages.choosing import spoken
from samegrid.base.saying import say
from samegrid.domain.players.models import HIDDEN_NAME, Player
from samegrid.domain.players.serializers import PlayerJson
from samegrid.domain.tournaments.usual_names import written_team
from samegrid.web.naming import tag_of

register = template.Library()
register.filter("day", written_day)
register.filter("tag", tag_of)
register.filter("team", written_team)


@register.simple_tag
def emblem(who: PlayerJson | Player) -> str:
    """As `emblem()` in shell/ui/emblem.js draws it. A name follows, so it says nothing itself."""
    drawn = who.emblem if isinstance(who, Player) else who["emblem"]
    return format_html(
        '<span class="emblem" data-shape="{shape}" data-colour="{colour}"></span>', **drawn
    )


@register.filter
def isolated(name: str) -> str:
    """For a name in a sentence, which then cannot reorder the words around it."""
    return format_html("<bdi>{}</bdi>", name)


@register.filter
def own_name(name: str) -> str:
    """It changes on the page when the player takes another."""
    return format_html("<bdi data-own-name>{}</bdi>", name)


@register.filter
def decimal(number: float, places: int) -> str:
    return format_decimal(number, f"0.{'0' * places}", locale=spoken().locale)


@register.filter
def utc(instant: int) -> datetime:
    return datetime.fromtimestamp(instant // 1000, UTC)


@register.filter
def is_named(who: PlayerJson) -> bool:
    """A hidden name gets no link to its player's profile, which may show it."""
    return who["name"] != say(HIDDEN_NAME)
