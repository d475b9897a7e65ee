"""Reports follow whoever made them. Those on a result follow the result."""

from django.db.models import Q

from samegrid.domain.disputes.models import Report
from samegrid.domain.players.models import Player
from samegrid.domain.players.references import Following, Keeps, Reference
from samegrid_games.game import Json


def _merge(guest: Player, account: Player) -> None:
    guest.reports.filter(attempt__in=account.reports.values("attempt")).delete()
    guest.reports.update(player=account)


def _delete(player: Player) -> None:
    Report.objects.filter(Q(player=player) | Q(attempt__player=player)).delete()


def _export(player: Player) -> Json:
    return {"reports": list(player.reports.values("attempt", "created_at", "answered"))}


FOLLOWING = Following(
    references=(Reference(Report, keeps=Keeps.NOT_AT_ALL),),
    merge=_merge,
    delete=_delete,
    export=_export,
)
