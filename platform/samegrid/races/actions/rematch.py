"""From a finished race to the next. Anyone who was there can call it."""

from samegrid.charts.catalogue import nearest_size
from samegrid.errors import Forbidden, WrongState
from samegrid.players.models import Player
from samegrid.races.actions.course import current_race, locked_race, save_change
from samegrid.races.actions.hosting import open_lobby
from samegrid.races.actions.seats import join
from samegrid.races.models import MAX_RACERS, Race, State
from samegrid.races.series import series_json

_KEPT = (
    "game",
    "difficulty",
    "goal",
    "mode",
    "time_limit_s",
    "first_to",
    "host_races",
    "locked",
    "show_boards",
    "barred",
    "hidden_names",
)


def rematch(player: Player, code: str) -> Race:
    """However many ask, one race is made. It seats the racers who stayed, then those watching."""
    with locked_race(code) as race:
        entries = list(race.entries.all())
        racers = [entry.player_id for entry in entries]
        watching = list(race.presences.order_by("id").values_list("player_id", flat=True))
        if player.id not in {race.host_id, *racers, *watching} or player.id in race.barred:
            raise Forbidden("You were not in this race.")
        if race.state != State.FINISHED:
            raise WrongState("This race is not over yet.")
        if race.next is None:
            gone = {entry.player_id for entry in entries if entry.left} - {player.id}
            gone |= {*race.barred, *([] if race.host_races else [race.host_id])}
            everyone = dict.fromkeys(racers if race.locked else racers + watching)
            race.next = _following(race, [who for who in everyone if who not in gone], player)
            save_change(race)
    following = current_race(race.next.code)
    only_hosts = player.id == following.host_id and not following.host_races
    if only_hosts or following.state != State.LOBBY:
        return following
    return join(player, following.code)


def _following(race: Race, player_ids: list[str], caller: Player) -> Race:
    """The same settings, but never the same chart."""
    host_stays = not race.host_races or race.host_id in player_ids
    following = Race(
        host_id=race.host_id if host_stays else caller.id,
        size=nearest_size(race.game, race.size),
        rated=not race.show_boards,
        **{name: getattr(race, name) for name in _KEPT},
    )
    if not series_json(race)["winners"]:
        following.series, following.round = race.series, race.round + 1
    return open_lobby(following, player_ids[:MAX_RACERS])
