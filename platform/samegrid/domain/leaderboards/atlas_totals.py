"""Keeps the atlas leaderboards' totals, so that no page has to add up everyone's finishes."""

from collections.abc import Iterable

from django.db.models import Count, Sum

from samegrid.domain.charts.atlases import stored_atlas_charts
from samegrid.domain.leaderboards.models import AtlasTotal
from samegrid.domain.leaderboards.topics import atlas_topic
from samegrid.domain.play.models import FirstFinish
from samegrid.infra import events
from samegrid_games.registry import GAME_NAMES, game_named


def recount_atlas_totals(player_id: str, games: Iterable[str] = GAME_NAMES) -> None:
    """After any change to which of the player's finishes count."""
    counted = FirstFinish.objects.counted().filter(player_id=player_id)
    for game in games:
        for goal in game_named(game).goals:
            key = {"player_id": player_id, "game": game, "goal": goal}
            # Makes or locks the row before counting, or two finishes at once would miss each other.
            AtlasTotal.objects.bulk_create(
                [AtlasTotal(**key)],
                update_conflicts=True,
                unique_fields=["player", "game", "goal"],
                update_fields=["finished"],
            )
            finishes = counted.filter(chart__in=stored_atlas_charts(game), goal=goal)
            sums = finishes.aggregate(finished=Count("id"), time_ms=Sum("time_ms"))
            if sums["finished"]:
                AtlasTotal.objects.filter(**key).update(**sums)
            else:
                AtlasTotal.objects.filter(**key).delete()
        events.publish_change(atlas_topic(game))
