"""Past races keep their standings, so a seat in one may stay with a retired player."""

from samegrid.domain.play.models import Attempt
from samegrid.domain.players.models import Player
from samegrid.domain.players.references import Following, Keeps, Reference
from samegrid.domain.races.actions.course import locked_race, save_change
from samegrid.domain.races.actions.moderating import restrict
from samegrid.domain.races.actions.seats import withdraw
from samegrid.domain.races.models import (
    Entry,
    PlannedMove,
    Presence,
    Race,
    Restriction,
    Room,
    State,
)
from samegrid.infra.rows import Among
from samegrid_games.game import Json


def _merge(guest: Player, account: Player) -> None:
    """In a race that both ran, the guest's seat stays its own."""
    shown = _shown_races(guest)
    shared = list(account.entries.values_list("race", flat=True))
    seats = guest.entries.exclude(Among("race", shared))
    Attempt.objects.filter(entry__in=seats).update(player=account)
    seats.update(player=account)
    guest.entries.filter(race__state=State.LOBBY).delete()
    guest.entries.update(left=True)  # Or the guest could still be made host.
    Race.objects.filter(host=guest).update(host=account)
    guest.rooms.update(keeper=account)
    for restriction in Restriction.objects.filter(player=guest).select_related("race"):
        _pass_on(restriction, account)
    for code in shown:
        with locked_race(code, rounds=True) as race:
            save_change(race)


def _pass_on(restriction: Restriction, account: Player) -> None:
    """The guest's own row stays, for a seat that stays the guest's."""
    race = restriction.race
    if restriction.name_hidden:
        restrict(race, account.id, name_hidden=True)
    if restriction.removed and race.host_id != account.id:
        restrict(race, account.id, removed=True)
        race.entries.filter(player=account, attempt=None).delete()
    if not race.entries.filter(player=restriction.player_id).exists():
        restriction.delete()


def _delete(player: Player) -> None:
    shown = _shown_races(player)
    Restriction.objects.filter(player=player).delete()
    player.rooms.update(keeper=None)  # The group still has its room.
    for code in shown:
        with locked_race(code, rounds=True) as race:
            if race.state != State.FINISHED:
                withdraw(player.id, race)
            save_change(race)


def _shown_races(player: Player) -> list[str]:
    """Those that are not over, and those that anyone still has open."""
    shown = Race.objects.involving([player.id]).exclude(state=State.FINISHED, presences=None)
    return list(shown.values_list("code", flat=True))


def _export(player: Player) -> Json:
    outcome = ("rank", "resigned", "left", "removed")
    hosted = Race.objects.filter(host=player)
    restrictions = Restriction.objects.filter(player=player)
    return {
        "races": list(player.entries.values("race", "attempt", *outcome)),
        "races_hosted": list(hosted.values("code", "game", "size", "created_at")),
        "rooms": list(player.rooms.values("code", "created_at")),
        "race_restrictions": list(restrictions.values("race", "removed", "name_hidden")),
        "races_open": list(Presence.objects.filter(player=player).values("race", "seen_at")),
    }


FOLLOWING = Following(
    references=(
        Reference(Race, "host"),
        Reference(Entry),
        Reference(Room, "keeper"),
        Reference(PlannedMove, "attempt__player", keeps=Keeps.NOT_AT_ALL),  # Only a pacer has any.
        Reference(Restriction, keeps=Keeps.NOT_AT_ALL),
        Reference(Presence),  # It goes with its socket, which closes when the player is retired.
    ),
    merge=_merge,
    delete=_delete,
    export=_export,
)
