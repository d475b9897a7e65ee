"""A deleted player's runs go, and their challenges with them."""

from django.db.models import F, Q

from samegrid.domain.players.models import Player
from samegrid.domain.players.references import Following, Reference
from samegrid.domain.rushes.models import Run
from samegrid.domain.rushes.results import delete_runs
from samegrid_games.game import Json


def _merge(guest: Player, account: Player) -> None:
    """Of two runs on one ladder, only the earlier was a first try."""
    both = Run.objects.filter(player__in=[guest, account])
    latest_first = both.order_by("-started_at").values_list("ladder", "pk")
    runs = list(latest_first)
    first_tries = set(dict(runs).values())
    delete_runs(Q(pk__in=[code for _, code in runs if code not in first_tries]))
    Run.objects.filter(player=guest).update(player=account)


def _delete(player: Player) -> None:
    delete_runs(Q(player=player))


def _export(player: Player) -> Json:
    runs = Run.objects.filter(player=player).order_by("started_at")
    fields = ("tournament", "started_at", "solved", "finishes_ms", "link")
    return {
        "rushes": list(
            runs.values(*fields, game=F("ladder__game"), duration_s=F("ladder__duration_s"))
        )
    }


FOLLOWING = Following(references=(Reference(Run),), merge=_merge, delete=_delete, export=_export)
