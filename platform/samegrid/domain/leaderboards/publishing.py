"""Tells the open leaderboards, challenges and clubs that show a player to read them again."""

from samegrid.domain.charts.topics import chart_topic
from samegrid.domain.clubs.topics import club_topic
from samegrid.domain.leaderboards.models import AtlasTotal
from samegrid.domain.leaderboards.topics import atlas_topic
from samegrid.domain.players.models import Player
from samegrid.domain.ratings.topics import ratings_topic
from samegrid.infra import events


def publish_wherever_shown(player: Player) -> None:
    """Call it while the player still has their rows. It is sent at the commit."""
    totals = AtlasTotal.objects.filter(player=player)
    topics = {
        *map(chart_topic, player.attempts.values_list("chart", flat=True)),
        *map(chart_topic, player.first_finishes.values_list("chart", flat=True)),
        *map(atlas_topic, totals.values_list("game", flat=True)),
        *map(ratings_topic, player.ratings.values_list("game", flat=True)),
        *map(club_topic, player.memberships.values_list("club", flat=True)),
    }
    for topic in topics:
        events.publish_change(topic)
