"""A season follows its club, a scoresheet its tournament, and a placing its participant.

Placings are worked out from attempts, which the download already has.
"""

from samegrid.domain.players.models import Player
from samegrid.domain.players.references import Following, Keeps, Reference
from samegrid.domain.seasons.models import Placing, Scoresheet, Season
from samegrid.domain.seasons.serializers import brief_season_json
from samegrid_games.game import Json


def _export(player: Player) -> Json:
    owned = Season.objects.filter(club__owner=player)
    return {"seasons": [{"club": each.club_id, **brief_season_json(each)} for each in owned]}


FOLLOWING = Following(
    references=(
        Reference(Season, "club__owner"),
        Reference(Scoresheet, "tournament__organiser", keeps=Keeps.NOT_AT_ALL),
        Reference(Placing, "participant__player", keeps=Keeps.NOT_AT_ALL),
    ),
    merge=None,
    delete=None,
    export=_export,
)
