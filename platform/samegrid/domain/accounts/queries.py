from samegrid.domain.players.guest_links import has_link
from samegrid.domain.players.models import Player

_FINISHES_WORTH_KEEPING = 3


def could_lose_record(player: Player) -> bool:
    """A guest who has only a cookie, and a club or a few solved puzzles that hang on it."""
    if player.user_id is not None or has_link(player):
        return False
    finishes = player.first_finishes.all()[:_FINISHES_WORTH_KEEPING].count()
    return finishes == _FINISHES_WORTH_KEEPING or player.memberships.exists()
