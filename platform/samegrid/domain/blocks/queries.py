from django.db.models import Q, QuerySet

from samegrid.domain.blocks.models import Block


def blocked_by(player_id: str) -> QuerySet[Block, str]:
    """The ids of those whom the player has blocked."""
    return Block.objects.filter(player=player_id).values_list("blocked", flat=True)


def has_blocked(player_id: str | None, other_id: str) -> bool:
    return Block.objects.filter(player=player_id, blocked=other_id).exists()


def kept_apart(player_id: str) -> set[str]:
    """Those who have blocked the player, or whom the player has blocked."""
    blocks = Block.objects.filter(Q(player=player_id) | Q(blocked=player_id))
    return {each for pair in blocks.values_list("player", "blocked") for each in pair} - {player_id}
