"""How races follow a player who is merged or deleted."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from django.db import transaction

from samegrid.base.errors import Unavailable
from samegrid.domain.play.models import Attempt
from samegrid.domain.players.locks import lock_players
from samegrid.domain.players.models import Player
from samegrid.domain.races.actions.course import locked_race, save_change
from samegrid.domain.races.actions.moderating import restrict
from samegrid.domain.races.actions.seats import withdraw
from samegrid.domain.races.models import Entry, Race, Restriction, State
from samegrid.infra.rows import Among

_TRIES = 5


@contextmanager
def locked_players_and_races(player_ids: Collection[str]) -> Iterator[None]:
    """A transaction in which these players can join no race, and none of theirs can change."""
    codes = Race.objects.involving(player_ids).order_by("code").values_list("code", flat=True)
    for _ in range(_TRIES):
        with transaction.atomic():
            locked = set(codes.select_for_update(no_key=True))
            lock_players(player_ids)
            if set(codes.all()) <= locked:  # Or one was joined between the two locks.
                yield
                return
    raise Unavailable("This player is busy joining races. Try again.")


def follow_deletion(player: Player) -> None:
    """Past races keep their standings."""
    unfinished = Race.objects.involving([player.id]).exclude(state=State.FINISHED)
    for code in list(unfinished.values_list("code", flat=True)):
        with locked_race(code) as race:
            withdraw(player.id, race)


def follow_merge(guest: Player, account: Player) -> None:
    """In a race that both were in, the guest's seat stays its own, so the standings do too."""
    theirs = Race.objects.involving([guest.id])
    shown = list(
        theirs.exclude(state=State.FINISHED, presences=None).values_list("code", flat=True)
    )
    shared = list(Entry.objects.filter(player=account).values_list("race_id", flat=True))
    seats = Entry.objects.filter(player=guest).exclude(Among("race", shared))
    Attempt.objects.filter(entry__in=seats).update(player=account)
    seats.update(player=account)
    Entry.objects.filter(player=guest, race__state=State.LOBBY).delete()
    Race.objects.filter(host=guest).update(host=account)
    for restriction in Restriction.objects.filter(player=guest).select_related("race"):
        _pass_on(restriction, account)
    for code in shown:
        with locked_race(code) as race:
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
