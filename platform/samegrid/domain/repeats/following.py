"""A repeat is its club's, and so follows whatever the club does."""

from samegrid.domain.players.models import Player
from samegrid.domain.players.references import Following, Reference
from samegrid.domain.repeats.models import Repeat
from samegrid.domain.repeats.serializers import repeat_json
from samegrid_games.game import Json


def _export(player: Player) -> Json:
    owned = Repeat.objects.filter(club__owner=player).select_related("latest")
    return {"repeats": [{"club": each.club_id, **repeat_json(each)} for each in owned]}


FOLLOWING = Following(
    references=(Reference(Repeat, "club__owner"),), merge=None, delete=None, export=_export
)
