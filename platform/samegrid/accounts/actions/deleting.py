"""Removes a player. A bare row stays, because other people's races keep their standings."""

from django.db import transaction

from samegrid.challenges.models import Answer, Challenge
from samegrid.clubs import actions as clubs
from samegrid.clubs.models import Club
from samegrid.events import announce_change, announce_lost_access, chart_topic, ratings_topic
from samegrid.play.actions.atlas_totals import recount_atlas_totals
from samegrid.play.actions.records import announce_results_of
from samegrid.play.models import FirstFinish, PersonalBest
from samegrid.players.actions import store_name
from samegrid.players.models import Player
from samegrid.races.actions import seats
from samegrid.races.models import State
from samegrid.ratings.models import RatingChange


def delete_player(player: Player) -> None:
    seats.leave_lobbies(player)
    for entry in player.entries.exclude(race__state=State.FINISHED):
        seats.leave(player, entry.race_id)
    with transaction.atomic():
        _announce_what_shows(player)
        for club in Club.objects.filter(memberships__player=player):
            clubs.leave(player, club)
        Challenge.objects.filter(attempt__player=player).delete()
        Answer.objects.filter(attempt__player=player).delete()
        FirstFinish.objects.filter(player=player).delete()
        player.attempts.filter(entry=None).delete()
        player.ratings.all().delete()
        RatingChange.objects.filter(entry__player=player).delete()
        user = player.user
        retire(player)
        if user:
            user.delete()
    store_name(player, "Deleted player", hidden=False)


def _announce_what_shows(player: Player) -> None:
    """Or a board or a challenge that is open somewhere would go on showing the player."""
    announce_results_of(player.id)
    answered = Answer.objects.filter(attempt__player=player)
    for chart_id in set(answered.values_list("attempt__chart", flat=True)):
        announce_change(chart_topic(chart_id))
    for game in player.ratings.values_list("game", flat=True):
        announce_change(ratings_topic(game))


def retire(player: Player) -> None:
    """Nobody can be this player any more."""
    for rows in (player.tokens, player.sightings, player.memberships):
        rows.all().delete()
    PersonalBest.objects.filter(player=player).delete()
    recount_atlas_totals(player.id)
    player.user, player.retired = None, True
    player.save(update_fields=["user", "retired"])
    announce_lost_access(player.id)
