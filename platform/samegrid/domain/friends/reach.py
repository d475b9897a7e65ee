"""Who may get word to whom. Everything that one player sends another goes by this."""

from collections.abc import Collection

from django.db.models import Q

from samegrid.domain.blocks.queries import kept_apart
from samegrid.domain.clubs.models import Membership
from samegrid.domain.players.models import Player
from samegrid.infra.rows import Among


def reachable(sender: Player, player_ids: Collection[str]) -> set[str]:
    """No block stands between them, and a pupil who is kept from sharing stays in their class."""
    club_mates = Membership.objects.filter(club__memberships__player=sender).values("player")
    allowed = Q(id__in=club_mates)
    if not sender.kept_from_sharing:
        allowed |= Q(kept_from_sharing=False)
    players = Player.objects.filter(Among("id", player_ids), allowed).exclude(id=sender.id)
    return set(players.values_list("id", flat=True)) - kept_apart(sender.id)
