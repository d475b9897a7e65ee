from samegrid.players.models import HIDDEN_NAME, Player
from samegrid.players.snapshots import PlayerJson
from samegrid.races.models import Race


def racer_json(race: Race, player: Player) -> PlayerJson:
    """A player as this race shows them, wherever it is shown."""
    is_hidden = player.id in race.hidden_names
    return {"id": player.id, "name": HIDDEN_NAME if is_hidden else player.shown_name}
