"""Who sees a player's history and presence."""

from django.db import transaction

from samegrid.domain.blocks.queries import has_blocked
from samegrid.domain.clubs.models import Membership
from samegrid.domain.friends.models import OpenProfile
from samegrid.domain.friends.queries import are_friends
from samegrid.domain.players.locks import lock_active
from samegrid.domain.players.models import Player
from samegrid.domain.players.shelter import require_allowed


def is_open(player_id: str) -> bool:
    return OpenProfile.objects.filter(player=player_id, player__kept_from_sharing=False).exists()


@transaction.atomic
def set_open(player: Player, *, to_all: bool) -> None:
    lock_active(player.id)
    if to_all:
        require_allowed(player, "sharing")
        OpenProfile.objects.get_or_create(player=player)
    else:
        OpenProfile.objects.filter(player=player).delete()


def may_see_history(viewer_id: str | None, player_id: str) -> bool:
    """A blocked player sees what any stranger does. None is a visitor who is no player."""
    if viewer_id == player_id or is_open(player_id):
        return True
    if viewer_id is None or has_blocked(player_id, viewer_id):
        return False
    shared_clubs = Membership.objects.filter(player=player_id, club__memberships__player=viewer_id)
    return are_friends(player_id, viewer_id) or shared_clubs.exists()
