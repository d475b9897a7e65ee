"""Joining, leaving and giving up, and who is host."""

from samegrid.base import clock
from samegrid.base.errors import Forbidden, WrongState
from samegrid.base.saying import Text
from samegrid.domain.blocks.queries import has_blocked
from samegrid.domain.play.actions.opening import close_attempts
from samegrid.domain.play.models import Attempt
from samegrid.domain.players.locks import lock_active
from samegrid.domain.players.models import Player
from samegrid.domain.races.actions.course import advance, locked_race, save_change
from samegrid.domain.races.admission import lock_of
from samegrid.domain.races.models import MAX_RACERS, Entry, Kind, Race, State

# Long enough to switch to a chat app and send the link.
PATIENCE_MS = 2 * 60 * 1000
_WHY_LOCKED = {
    Kind.HOSTED: Text("The host has locked this waiting room. You can watch."),
    Kind.QUICK_MATCH: Text("A quick match is for its two racers. You can watch."),
    Kind.COMPUTER: Text("A race against the computer is for one person. You can watch."),
}


def join(player: Player, code: str) -> Race:
    with locked_race(code) as race:
        lock_active(player.id)
        if player.id in race.removed_ids:
            raise Forbidden(Text("The host has removed you from this race."), "removed")
        if race.entries.filter(player=player).exists():
            return race
        if race.state != State.LOBBY:
            raise WrongState(Text("This race has started. You can watch it."), "started")
        # One whom the host has blocked cannot tell it from a lock.
        if not lock_of(race).admits(player.id) or has_blocked(race.host_id, player.id):
            raise locked_out(race)
        take_free_seat(race, player)
        if player.id == race.host_id:
            race.host_races, race.host_awaited_since = True, None
        settle_host(race)
        save_change(race)
    return race


def set_ready(player: Player, code: str, *, ready: bool) -> Race:
    with locked_race(code) as race:
        seat = race.entries.filter(player=player)
        if not seat.exists():
            raise Forbidden(Text("You are not racing here."))
        if race.state != State.LOBBY:
            raise WrongState(Text("This race has started."), "started")
        if seat.exclude(ready=ready).update(ready=ready):
            save_change(race)
    return race


def locked_out(race: Race) -> Forbidden:
    return Forbidden(_WHY_LOCKED[Kind(race.kind)], "locked")


def leave(player: Player, code: str) -> Race:
    """After the start, leaving is giving up. After the finish, it declines to host the rematch."""
    with locked_race(code) as race:
        withdraw(player.id, race)
    if race.next_id:
        with locked_race(race.next_id) as following:
            if following.host_id == player.id and following.host_awaited_since:
                withdraw(player.id, following)
    return race


def withdraw(player_id: str, race: Race) -> None:
    """From a race that the caller has locked."""
    entry = race.entries.filter(player=player_id).first()
    if entry is None and player_id != race.host_id:
        return
    if entry:
        give_up_seat(race, entry)
    if player_id == race.host_id:  # So that a host with no seat is replaced too.
        race.host_races, race.host_awaited_since = True, None
    settle_host(race)
    advance(race)


def resign(player: Player, code: str) -> Race:
    with locked_race(code) as race:
        entry = race.entries.select_related("attempt").filter(player=player).first()
        if entry is None:
            raise Forbidden(Text("You are not racing here."))
        if entry.resigned:
            return race
        if entry.attempt is None:
            raise WrongState(Text("The race has not started. You can leave instead."))
        if entry.attempt.finished or race.state == State.FINISHED:
            raise WrongState(Text("Your race is already over."), "finished")
        entry.unaware = False
        _give_up(entry)
        advance(race)
    return race


def give_up_seat(race: Race, entry: Entry) -> None:
    if race.state == State.LOBBY:
        entry.delete()
    else:
        entry.left = True
        _give_up(entry)


def _give_up(entry: Entry) -> None:
    solving = Attempt.objects.open(clock.now()).filter(entry=entry)
    entry.resigned |= solving.exists()
    entry.save()
    close_attempts(solving, clock.now())


def note_aware(player_id: str, code: str) -> None:
    """The racer knows that the race has started, so from now on it counts for them."""
    with locked_race(code) as race:
        if race.state != State.FINISHED:
            race.entries.filter(player=player_id, left=False).update(unaware=False)


def require_host(player: Player, race: Race) -> None:
    if race.host_id is None:
        raise Forbidden(Text("This race has no host."))
    if race.host_id != player.id:
        raise Forbidden(Text("Only the host can do that."))


def take_free_seat(race: Race, player: Player) -> None:
    if race.entries.count() >= MAX_RACERS:
        raise WrongState(
            Text("All {most} seats are taken. You can watch.", most=MAX_RACERS), "full"
        )
    is_present = player.pacer is not None or race.presences.filter(player=player).exists()
    race.entries.create(player=player, away_since=None if is_present else clock.now())


def settle_host(race: Race) -> bool:
    """Replaces a host who has left or stayed away, and says if it did. The caller saves."""
    if race.host_id is None or not race.host_races:
        return False
    entries = list(race.entries.people().filter(left=False))
    candidates = [entry for entry in entries if entry.away_since is None]
    seated = next((entry for entry in entries if entry.player_id == race.host_id), None)
    away_since = seated.away_since if seated else race.host_awaited_since
    if seated is None and away_since is None:
        candidates += entries
    elif away_since is None or clock.now() - away_since < PATIENCE_MS:
        return False
    if candidates:
        race.host_id, race.host_awaited_since = candidates[0].player_id, None
    return bool(candidates)
