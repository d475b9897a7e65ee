"""A few fixed things to say in a lobby and after a race. None is stored."""

from typing import Literal

from samegrid.base.errors import Forbidden, WrongState
from samegrid.base.saying import Text
from samegrid.domain.friends.reach import reachable
from samegrid.domain.players.models import Player
from samegrid.domain.races.actions.course import locked_race
from samegrid.domain.races.models import Race, State
from samegrid.domain.races.names import racer_json
from samegrid.domain.races.topics import race_topic
from samegrid.infra import events

Reaction = Literal["hello", "one_moment", "good_luck", "well_played", "so_close", "again"]


def react(player: Player, code: str, reaction: Reaction) -> None:
    """It goes to the racers and the host, and to no spectator."""
    with locked_race(code) as race:
        _publish(player, race, reaction)


def _publish(player: Player, race: Race, reaction: Reaction) -> None:
    seated = race.entries.people().values_list("player", flat=True)
    members = {*seated, *filter(None, [race.host_id])} - race.removed_ids
    if player.id not in members:
        raise Forbidden(Text("Only those in the race can react."))
    if race.state not in (State.LOBBY, State.FINISHED):
        raise WrongState(Text("Reactions wait until the race is over."), "started")
    message = {"race": race.code, "player": racer_json(race, player), "reaction": reaction}
    listeners = [player.id, *reachable(player, members)]
    events.publish(race_topic(race.code), "reaction", message=message, to=listeners)
