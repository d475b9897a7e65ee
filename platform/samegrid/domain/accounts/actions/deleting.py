"""Removes a player. A bare row stays, because other people's races keep their standings."""

from django.db.models import Q

from samegrid.base.errors import WrongState
from samegrid.domain.challenges.models import Answer, Challenge
from samegrid.domain.clubs import following as clubs
from samegrid.domain.leaderboards.announcing import announce_wherever_shown
from samegrid.domain.leaderboards.atlas_totals import recount_atlas_totals
from samegrid.domain.play.models import Attempt, FirstFinish, PersonalBest
from samegrid.domain.players.actions import erase_name
from samegrid.domain.players.locks import locked_player
from samegrid.domain.players.models import Player
from samegrid.domain.players.topics import announce_lost_access
from samegrid.domain.races.actions import following as races
from samegrid.domain.ratings.actions import keep_stakes
from samegrid.domain.ratings.models import RatingChange


def delete_player(player: Player) -> None:
    with races.locked_players_and_races([player.id]):
        if locked_player(player.id).user_id != player.user_id:
            raise WrongState("This guest has just become an account, which needs its password.")
        # Others' attempts will lose these as their ghosts.
        lock_attempts(Q(player=player) | Q(ghost__in=player.attempts.filter(entry=None)))
        announce_wherever_shown(player)
        races.follow_deletion(player)
        clubs.follow_deletion(player)
        Challenge.objects.filter(attempt__player=player).delete()
        Answer.objects.filter(attempt__player=player).delete()
        FirstFinish.objects.filter(player=player).delete()
        player.attempts.filter(entry=None).delete()
        recount_atlas_totals(player.id)
        keep_stakes(player)
        player.ratings.all().delete()
        RatingChange.objects.filter(entry__player=player).delete()
        erase_name(player)
        user = player.user
        retire(player)
        if user:
            user.delete()


def lock_attempts(which: Q) -> None:
    """All at once and by key, as the writer of moves takes them."""
    rows = Attempt.objects.select_for_update(no_key=True).filter(which)
    list(rows.order_by("id").values_list("id"))


def retire(player: Player) -> None:
    """Nobody can be this player any more. It comes last: clearing the unique `user` makes
    PostgreSQL hold up every commit that refers to the player."""
    player.tokens.all().delete()
    player.sightings.all().delete()
    PersonalBest.objects.filter(player=player).delete()
    player.user, player.retired = None, True
    player.save(update_fields=["user", "retired"])
    announce_lost_access(player.id)
