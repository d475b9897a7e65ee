"""What a guest has seen, the account has seen."""

from samegrid.domain.charts.models import Sighting
from samegrid.domain.players.models import Player
from samegrid.domain.players.references import Following, Keeps, Reference
from samegrid_games.game import Json


def _merge(guest: Player, account: Player) -> None:
    both_saw = guest.sightings.filter(fingerprint__in=account.sightings.values("fingerprint"))
    for theirs in both_saw:
        own = account.sightings.get(fingerprint=theirs.fingerprint)
        own.seen_at = min(own.seen_at, theirs.seen_at)
        own.revealed_at = min(filter(None, (own.revealed_at, theirs.revealed_at)), default=None)
        own.hinted_at = min(filter(None, (own.hinted_at, theirs.hinted_at)), default=None)
        own.next_hint_at = max(filter(None, (own.next_hint_at, theirs.next_hint_at)), default=None)
        own.save()
    both_saw.delete()
    guest.sightings.update(player=account)


def _delete(player: Player) -> None:
    player.sightings.all().delete()


def _export(player: Player) -> Json:
    fields = ("fingerprint", "seen_at", "revealed_at", "hinted_at")
    return {"seen": list(player.sightings.values(*fields))}


FOLLOWING = Following(
    references=(Reference(Sighting, keeps=Keeps.WHILE_THE_COOKIE_LASTS),),
    merge=_merge,
    delete=_delete,
    export=_export,
)
