from samegrid.domain.players.guest_links import has_link
from samegrid.domain.players.models import Player

_FINISHES_WORTH_KEEPING = 3


def could_lose_record(player: Player) -> bool:
    """A guest who has only a cookie, and a club or a few solved puzzles that hang on it."""
    if player.user_id is not None or player.is_pupil or has_link(player):
        return False
    first_few = player.first_finishes.all()[:_FINISHES_WORTH_KEEPING]
    return player.memberships.exists() or first_few.count() == _FINISHES_WORTH_KEEPING
