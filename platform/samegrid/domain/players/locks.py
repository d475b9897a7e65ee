"""Players' rows as locks. They are taken after races' and before all others."""

from collections.abc import Collection

from samegrid.base.errors import Unauthenticated
from samegrid.base.saying import Text
from samegrid.domain.players.models import Player


def lock_players(player_ids: Collection[str]) -> set[str]:
    """Returns those who are still players, and will be until the transaction ends."""
    rows = Player.objects.select_for_update(no_key=True).filter(id__in=player_ids).order_by("id")
    return {key for key, retired in rows.values_list("id", "retired") if not retired}


def lock_active(player_id: str) -> None:
    """A request may outlast its player, who then must not be given a seat, a club or a result."""
    if not lock_players([player_id]):
        raise Unauthenticated(Text("This player has been deleted, or merged into an account."))


def locked_player(player_id: str) -> Player:
    """`lock_active`, for a caller who needs the row as it now is."""
    lock_active(player_id)
    return Player.objects.get(id=player_id)
