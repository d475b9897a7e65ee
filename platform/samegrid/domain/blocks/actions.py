"""Each runs under both players' locks. `friends` calls them, and sees to what else must change."""

from samegrid.base import clock
from samegrid.domain.blocks.models import Block


def add_block(player_id: str, blocked_id: str) -> None:
    made = {"created_at": clock.now()}
    Block.objects.get_or_create(made, player_id=player_id, blocked_id=blocked_id)


def lift_block(player_id: str, blocked_id: str) -> bool:
    """Says whether there was one."""
    return Block.objects.filter(player=player_id, blocked=blocked_id).delete()[0] > 0
