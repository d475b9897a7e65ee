"""What a host can do about a troublesome player. It holds in the rematches too."""

from collections.abc import Callable

from samegrid.base.errors import BadInput, NotFound
from samegrid.base.ids import read_id
from samegrid.base.saying import Text
from samegrid.domain.play.actions.records import publish_results
from samegrid.domain.players.models import Player
from samegrid.domain.races.actions.course import advance, locked_race, store_ranks
from samegrid.domain.races.actions.seats import give_up_seat, require_host
from samegrid.domain.races.models import Race, Restriction, State, UnratedReason
from samegrid.domain.races.removal import refusal_to_remove, removal_unrates


def remove(host: Player, code: str, player_id: str) -> Race:
    """They lose their place, and cannot join again."""
    return _moderate(host, code, player_id, _remove)


def readmit(host: Player, code: str, player_id: str) -> Race:
    """They may join again, and have their place back. A closed attempt stays closed."""
    return _moderate(host, code, player_id, _readmit)


def hide_name(host: Player, code: str, player_id: str, *, hidden: bool) -> Race:
    def hide(race: Race, player_id: str) -> None:
        restrict(race, player_id, name_hidden=hidden)
        if race.chart:
            publish_results(race.chart)

    return _moderate(host, code, player_id, hide)


def restrict(race: Race, player_id: str, **flags: bool) -> None:
    if race.entries.pacers().filter(player=player_id).exists():
        raise BadInput(
            Text("That is a computer rival. It can only be removed, in the waiting room.")
        )
    Restriction.objects.update_or_create(race=race, player_id=player_id, defaults=flags)
    race.restrictions.filter(removed=False, name_hidden=False).delete()


def _moderate(host: Player, code: str, typed_id: str, act: Callable[[Race, str], None]) -> Race:
    player_id = read_id(typed_id)
    with locked_race(code) as race:
        require_host(host, race)
        if not any(rows.filter(player=player_id) for rows in (race.entries, race.restrictions)):
            raise NotFound(Text("That player is not in this race."))
        act(race, player_id)
        if race.state == State.FINISHED:
            store_ranks(race)
        advance(race)
    if race.next_id:
        with locked_race(race.next_id) as following:
            if following.state == State.LOBBY and following.host_id == host.id:
                act(following, player_id)
                advance(following)
    return race


def _remove(race: Race, player_id: str) -> None:
    entries = {entry.player_id: entry for entry in race.entries.select_related("player", "attempt")}
    if entry := entries.get(player_id):
        if refusal := refusal_to_remove(race, entries, entry):
            raise refusal
        if removal_unrates(race, entries):
            race.unrated_reason = UnratedReason.RACER_REMOVED
        entry.removed = True
        give_up_seat(race, entry)
        if entry.player.pacer:
            return
    restrict(race, player_id, removed=True)


def _readmit(race: Race, player_id: str) -> None:
    race.entries.filter(player=player_id).update(removed=False)
    restrict(race, player_id, removed=False)
