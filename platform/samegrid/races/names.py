from collections.abc import Collection

from samegrid.players.models import HIDDEN_NAME, Player
from samegrid.players.snapshots import PlayerJson
from samegrid.races.models import Entry, Race


def racer_json(race: Race, player: Player) -> PlayerJson:
    """A player as this race shows them, wherever it is shown."""
    is_hidden = player.id in race.hidden_names
    return {"id": player.id, "name": HIDDEN_NAME if is_hidden else player.shown_name}


def attempts_with_hidden_names(attempt_ids: Collection[str]) -> set[str]:
    """Those of these attempts that were made in a race whose host hid their owner's name."""
    seats = Entry.objects.filter(attempt__in=attempt_ids).select_related("race")
    return {
        seat.attempt_id
        for seat in seats
        if seat.attempt_id and seat.player_id in seat.race.hidden_names
    }
