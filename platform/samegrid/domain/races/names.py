from collections.abc import Collection, Iterable

from django.db.models import F

from samegrid.base.saying import say
from samegrid.domain.players.emblems import first_emblem
from samegrid.domain.players.models import Player
from samegrid.domain.players.serializers import PlayerJson, player_json
from samegrid.domain.races.models import Entry, Race


def racer_json(race: Race, player: Player) -> PlayerJson:
    """A player as this race shows them, wherever it is shown."""
    return player_json(player, name_hidden=player.id in race.hidden_ids)


def host_json(race: Race, entries: Iterable[Entry]) -> PlayerJson:
    """A race always names someone. With no host it is the first racer, who has no powers."""
    if race.host:
        return racer_json(race, race.host)
    first = next(iter(entries), None)
    if first:
        return racer_json(race, first.player)
    return {"id": "", "name": say("Nobody"), "emblem": first_emblem("")}


def attempts_with_hidden_names(attempt_ids: Collection[str]) -> set[str]:
    """Those of these attempts that were made in a race whose host hid their owner's name."""
    hidden = Entry.objects.filter(
        attempt__in=attempt_ids,
        race__restrictions__player=F("player"),
        race__restrictions__name_hidden=True,
    )
    return set(hidden.values_list("attempt_id", flat=True))
