"""Atlas totals are counted again from the finishes, once those have followed their player."""

from samegrid.domain.leaderboards.atlas_totals import recount_atlas_totals
from samegrid.domain.leaderboards.models import AtlasTotal
from samegrid.domain.leaderboards.publishing import publish_wherever_shown
from samegrid.domain.players.models import Player
from samegrid.domain.players.references import Following, Reference
from samegrid_games.game import Json


def _merge(guest: Player, account: Player) -> None:
    for player_id in sorted([guest.id, account.id]):
        recount_atlas_totals(player_id)
    publish_wherever_shown(account)


def _delete(player: Player) -> None:
    recount_atlas_totals(player.id)


def _export(player: Player) -> Json:
    totals = AtlasTotal.objects.filter(player=player)
    return {"atlas_totals": list(totals.values("game", "goal", "finished", "time_ms"))}


FOLLOWING = Following(
    references=(Reference(AtlasTotal),), merge=_merge, delete=_delete, export=_export
)
