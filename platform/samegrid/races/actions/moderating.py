"""What a host can do about a troublesome player."""

from samegrid.errors import BadInput, NotFound, WrongState
from samegrid.ids import read_id
from samegrid.players.models import Player
from samegrid.races.actions.course import advance, locked_race, save_change
from samegrid.races.actions.seats import give_up_seat, require_host
from samegrid.races.models import Entry, Race, State


def remove(host: Player, code: str, player_id: str) -> Race:
    """They cannot join this race or its rematches. In mid-race it makes the race unrated."""
    with locked_race(code) as race:
        require_host(host, race)
        entry = _seat_of(race, player_id)
        if player_id == host.id:
            raise BadInput("You cannot remove yourself. Leave instead.")
        if race.next_id:
            raise WrongState("Remove them from the rematch instead.")
        race.barred = sorted({*race.barred, player_id})
        race.rated &= race.state in (State.LOBBY, State.FINISHED)
        give_up_seat(race, entry)
        advance(race)
    return race


def hide_name(host: Player, code: str, player_id: str, *, hidden: bool) -> Race:
    with locked_race(code) as race:
        require_host(host, race)
        _seat_of(race, player_id)
        others = set(race.hidden_names) - {player_id}
        race.hidden_names = sorted(others | {player_id} if hidden else others)
        save_change(race)
    return race


def _seat_of(race: Race, player_id: str) -> Entry:
    if entry := race.entries.filter(player_id=read_id(player_id)).first():
        return entry
    raise NotFound("That player is not in this race.")
