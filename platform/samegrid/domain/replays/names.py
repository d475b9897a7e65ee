"""A name that a host hid in a race stays hidden beside every result on that race's chart."""

from collections.abc import Collection

from samegrid.domain.play.models import Attempt
from samegrid.domain.players.models import HIDDEN_NAME, Player
from samegrid.domain.players.serializers import PlayerJson, player_json
from samegrid.domain.races.names import attempts_with_hidden_names


def players_on_chart(chart_id: str | None, players: Collection[Player]) -> dict[str, PlayerJson]:
    """By id. With no chart, they have the names that they have everywhere."""
    shown = {player.id: player_json(player) for player in players}
    if chart_id:
        raced = Attempt.objects.filter(chart=chart_id, player__in=shown, deadline__isnull=False)
        owners = dict(raced.values_list("id", "player"))
        for attempt_id in attempts_with_hidden_names(owners):
            shown[owners[attempt_id]]["name"] = HIDDEN_NAME
    return shown
