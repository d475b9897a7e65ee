"""Neither side sheds a block by signing in. The download does not say who has blocked a player."""

from samegrid.domain.blocks.models import Block
from samegrid.domain.players.models import Player
from samegrid.domain.players.pairs import delete_pairs, merge_pairs
from samegrid.domain.players.references import Following, Keeps, Reference
from samegrid_games.game import Json

_SIDES = ("player", "blocked")


def _export(player: Player) -> Json:
    blocks = player.blocks.select_related("blocked")
    return {
        "blocks": [{"name": row.blocked.shown_name, "created_at": row.created_at} for row in blocks]
    }


FOLLOWING = Following(
    references=(
        Reference(Block, keeps=Keeps.WHILE_THE_COOKIE_LASTS),
        Reference(Block, "blocked", keeps=Keeps.WHILE_THE_COOKIE_LASTS),
    ),
    merge=lambda guest, account: merge_pairs(Block.objects.all(), _SIDES, guest, account),
    delete=lambda player: delete_pairs(Block.objects.all(), _SIDES, player),
    export=_export,
)
