"""Joining, leaving and giving up, and who is host."""

from collections.abc import Iterable

from django.db.models import Q

from samegrid import clock
from samegrid.errors import Forbidden, WrongState
from samegrid.play.actions.opening import close_attempts
from samegrid.play.models import Attempt
from samegrid.players.models import Player
from samegrid.races.actions.course import advance, locked_race, save_change
from samegrid.races.models import MAX_RACERS, Entry, Race, State

# Long enough to switch to a chat app and send the link.
HOST_PATIENCE_MS = 2 * 60 * 1000


def join(player: Player, code: str) -> Race:
    with locked_race(code) as race:
        if player.id in race.barred:
            raise Forbidden("The host has removed you from this race.", "removed")
        if race.entries.filter(player=player).exists():
            return race
        if race.state != State.LOBBY:
            raise WrongState("This race has started. You can watch it.", "started")
        if race.locked and player.id != race.host_id:
            raise Forbidden("The host has locked this lobby. You can watch.", "locked")
        take_free_seat(race, player)
        race.host_races |= player.id == race.host_id
        settle_host(race)
        save_change(race)
    return race


def leave(player: Player, code: str) -> Race:
    """After the start, leaving is giving up."""
    with locked_race(code) as race:
        entry = race.entries.filter(player=player).first()
        if entry is None and player.id != race.host_id:
            return race
        if entry:
            give_up_seat(race, entry)
        race.host_races |= player.id == race.host_id  # So that a host who only watched can go too.
        settle_host(race)
        advance(race)
    return race


def leave_lobbies(player: Player) -> None:
    lobbies = Race.objects.filter(Q(entries__player=player) | Q(host=player), state=State.LOBBY)
    for code in set(lobbies.values_list("code", flat=True)):
        leave(player, code)


def resign(player: Player, code: str) -> Race:
    with locked_race(code) as race:
        entry = race.entries.select_related("attempt").filter(player=player).first()
        if entry is None:
            raise Forbidden("You are not racing here.")
        if entry.resigned:
            return race
        if entry.attempt is None:
            raise WrongState("The race has not started. You can leave instead.")
        if entry.attempt.finished or race.state == State.FINISHED:
            raise WrongState("Your race is already over.", "finished")
        _give_up(entry)
        advance(race)
    return race


def give_up_seat(race: Race, entry: Entry) -> None:
    if race.state == State.LOBBY:
        entry.delete()
    else:
        entry.left = True
        _give_up(entry)


def require_host(player: Player, race: Race) -> None:
    if race.host_id != player.id:
        raise Forbidden("Only the host can do that.")


def _give_up(entry: Entry) -> None:
    solving = Attempt.objects.open(clock.now()).filter(entry=entry)
    entry.resigned |= solving.exists()
    entry.save()
    close_attempts(solving, clock.now())


def take_free_seat(race: Race, player: Player) -> None:
    if race.entries.count() >= MAX_RACERS:
        raise WrongState(f"All {MAX_RACERS} seats are taken. You can watch.", "full")
    seat(race, [player.id])


def seat(race: Race, player_ids: Iterable[str]) -> None:
    present = set(race.presences.values_list("player_id", flat=True))
    now = clock.now()
    Entry.objects.bulk_create(
        Entry(race=race, player_id=player_id, away_since=None if player_id in present else now)
        for player_id in player_ids
    )


def settle_host(race: Race) -> bool:
    """Replaces a host who has left or stayed away, and says if it did. The caller saves."""
    if not race.host_races:
        return False
    entries = list(race.entries.filter(left=False))
    candidates = [entry for entry in entries if entry.away_since is None]
    seated = next((entry for entry in entries if entry.player_id == race.host_id), None)
    if seated is None:
        candidates += entries
    elif seated.away_since is None or clock.now() - seated.away_since < HOST_PATIENCE_MS:
        return False
    if candidates:
        race.host_id = candidates[0].player_id
    return bool(candidates)


def show_new_name(player: Player, **_: object) -> None:
    """In the races that are under way, and in those that anyone still has open."""
    theirs = Race.objects.filter(Q(entries__player=player) | Q(host=player))
    shown = theirs.exclude(state=State.FINISHED, presences=None)
    for code in set(shown.values_list("code", flat=True)):
        with locked_race(code) as race:
            save_change(race)
