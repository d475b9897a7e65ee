"""A name that was hidden in a race or a tournament stays hidden beside results on its charts."""

from collections.abc import Callable, Collection

from samegrid.domain.play.models import Attempt
from samegrid.domain.players.models import Player
from samegrid.domain.players.serializers import PlayerJson, player_json
from samegrid.domain.races.names import attempts_with_hidden_names

_finders: list[Callable[[Collection[str]], set[str]]] = [attempts_with_hidden_names]
"""Each gives those of some attempts whose owners' names are hidden."""
register_hidden_names = _finders.append


def players_on_chart(chart_id: str | None, players: Collection[Player]) -> dict[str, PlayerJson]:
    """By id. With no chart, they have the names that they have everywhere."""
    hidden = _hidden([chart_id], [player.id for player in players]) if chart_id else set()
    return {
        player.id: player_json(player, name_hidden=(chart_id, player.id) in hidden)
        for player in players
    }


def owners_of(attempts: Collection[Attempt]) -> dict[str, PlayerJson]:
    """By the attempt's id."""
    hidden = _hidden({each.chart_id for each in attempts}, {each.player_id for each in attempts})
    return {
        each.id: player_json(each.player, name_hidden=(each.chart_id, each.player_id) in hidden)
        for each in attempts
    }


def _hidden(chart_ids: Collection[str], player_ids: Collection[str]) -> set[tuple[str, str]]:
    raced = Attempt.objects.filter(
        chart__in=chart_ids, player__in=player_ids, deadline__isnull=False
    )
    pairs = {
        key: (chart, owner) for key, chart, owner in raced.values_list("id", "chart", "player")
    }
    return {pairs[attempt_id] for find in _finders for attempt_id in find(pairs)}
