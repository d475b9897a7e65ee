"""From a finished race to the next: an offer, which each player takes for themselves."""

from samegrid.base import clock
from samegrid.base.errors import Forbidden, WrongState
from samegrid.base.saying import Text
from samegrid.domain.charts.catalogue import nearest_size
from samegrid.domain.players.locks import lock_active, lock_players
from samegrid.domain.players.models import Player
from samegrid.domain.races.actions import computer, quick, seats
from samegrid.domain.races.actions.course import current_race, locked_race, save_change
from samegrid.domain.races.actions.hosting import open_lobby
from samegrid.domain.races.actions.keeping import is_keeper, take_over
from samegrid.domain.races.admission import lock_of
from samegrid.domain.races.models import Kind, Race, Restriction, State
from samegrid.domain.races.series import series_json

_KEPT = (
    "kind",
    "game",
    "difficulty",
    "goal",
    "mode",
    "time_limit_s",
    "first_to",
    "host_races",
    "locked",
    "show_boards",
    "room_id",
)


def rematch(player: Player, code: str) -> Race:
    """However many ask, one race is made. It seats only the people who ask."""
    with locked_race(code) as race:
        if not _was_there(player, race):
            raise Forbidden(Text("You were not in this race."))
        if race.state != State.FINISHED:
            raise WrongState(Text("This race is not over yet."))
        if race.next is None:
            if not lock_of(race).admits(player.id):
                raise seats.locked_out(race)
            race.next = following_race(race, player)
            save_change(race)
    with locked_race(race.next.code) as following:
        if following.state != State.LOBBY:
            return following
        if player.id != following.host_id and is_keeper(player, following):
            take_over(player, following)
            save_change(following)
        if player.id == following.host_id and not following.host_races:
            following.host_awaited_since = None
            save_change(following)
            return following
    return join(player, following.code)


def join(player: Player, code: str) -> Race:
    """A quick match's rematch starts as its second seat is taken, and the computer's at once."""
    race = seats.join(player, code)
    if race.kind == Kind.COMPUTER:
        return computer.start(player, race.code)
    if race.kind != Kind.QUICK_MATCH:
        return race
    quick.start_if_ready(race.code)
    seats.note_aware(player.id, race.code)
    return current_race(race.code)


def _was_there(player: Player, race: Race) -> bool:
    return player.id not in race.removed_ids and (
        player.id == race.host_id
        or race.entries.filter(player=player).exists()
        or race.presences.filter(player=player).exists()
    )


def following_race(race: Race, caller: Player) -> Race:
    """The same settings, but never the same chart."""
    following = Race(
        size=nearest_size(race.game, race.size), **{name: getattr(race, name) for name in _KEPT}
    )
    active = lock_players({caller.id, race.host_id or caller.id})
    lock_active(caller.id)
    if race.host_id in active and _host_stayed(race):
        following.host_id, following.host_awaited_since = race.host_id, clock.now()
    elif race.host_id:
        following.host_id, following.host_races = caller.id, True
    if not series_json(race)["winners"]:
        following.series, following.round = race.series, race.round + 1
    open_lobby(following)
    Restriction.objects.bulk_create(
        Restriction(race=following, **kept)
        for kept in race.restrictions.values("player_id", "removed", "name_hidden")
    )
    if following.kind == Kind.HOSTED:
        for entry in race.entries.pacers().select_related("player"):
            seats.take_free_seat(following, entry.player)
    return following


def _host_stayed(race: Race) -> bool:
    return not race.host_races or race.entries.filter(player=race.host_id, left=False).exists()
