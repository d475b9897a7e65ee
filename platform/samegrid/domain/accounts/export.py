"""Everything that the site holds about one player."""

from samegrid.base import clock
from samegrid.domain.accounts.nouns import NOUNS
from samegrid.domain.players.models import Player
from samegrid_games.game import Json

_FORMAT_VERSION = 1


def all_data(player: Player) -> Json:
    return {
        "format": _FORMAT_VERSION,
        "exported_at": clock.now(),
        **_held_about(player),
        "merged_guests": [_held_about(guest) for guest in player.merged_guests.all()],
    }


def _held_about(player: Player) -> Json:
    """Last noun first, so that the file opens with who it is about."""
    return {key: part for noun in reversed(NOUNS) for key, part in noun.export(player).items()}
