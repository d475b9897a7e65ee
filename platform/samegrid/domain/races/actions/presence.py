"""Who is present and who is away, from the sockets that each server vouches for."""

from collections.abc import Collection
from typing import NamedTuple

from django.db import IntegrityError, transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet

from samegrid.base import clock
from samegrid.domain.players.models import Player
from samegrid.domain.races.actions.course import closing_time, locked_race, save_change
from samegrid.domain.races.actions.seats import PATIENCE_MS, settle_host
from samegrid.domain.races.models import Entry, EntryQuerySet, Presence, Race, State
from samegrid.domain.races.topics import race_topic
from samegrid.infra import events
from samegrid.infra.isolation import for_each_alone
from samegrid.infra.rows import Among

RENEWAL_S = 5
_LIFETIME_MS = 4 * RENEWAL_S * 1000
_HERE = Exists(Presence.objects.filter(race=OuterRef("race"), player=OuterRef("player")))
_BACK = Q(_HERE, away_since__isnull=False)
_GONE = Q(~_HERE, away_since=None)


class Visit(NamedTuple):
    race: str
    player: str
    socket: str


def renew(visits: Collection[Visit]) -> None:
    stored = Presence.objects.filter(Among("socket", {visit.socket for visit in visits}))
    if stored.update(seen_at=clock.now()) != len(visits):
        _store(visits)


def _store(visits: Collection[Visit]) -> None:
    try:
        _vouch_for(visits)
    except IntegrityError:  # A lobby or a guest was cleaned up under an open socket.
        races = Race.objects.in_bulk({visit.race for visit in visits})
        players = Player.objects.in_bulk({visit.player for visit in visits})
        _vouch_for([visit for visit in visits if visit.race in races and visit.player in players])


def _vouch_for(visits: Collection[Visit]) -> None:
    now = clock.now()
    Presence.objects.bulk_create(
        [
            Presence(race_id=race, player_id=player, socket=socket, seen_at=now)
            for race, player, socket in sorted(visits)
        ],
        update_conflicts=True,
        unique_fields=["race", "socket"],
        update_fields=["seen_at"],
    )


def record(arrived: Collection[Visit] = (), departed: Collection[Visit] = ()) -> None:
    """A socket departs only by closing, and so from all its races. That shows at the next sweep."""
    _store(arrived)
    if departed:
        Presence.objects.filter(Among("socket", {visit.socket for visit in departed})).delete()
    if arrived:
        races, players, _ = zip(*arrived, strict=True)
        _settle_seats(Entry.objects.filter(Among("race", races), Among("player", players)))


def forget(visits: Collection[Visit], code: str) -> None:
    """The sockets are done with that race, though they stay open."""
    Presence.objects.filter(Among("socket", {visit.socket for visit in visits}), race=code).delete()


def sweep() -> None:
    """Forgets sockets that nobody vouches for, and acts on every absence that is now long."""
    Presence.objects.filter(seen_at__lt=clock.now() - _LIFETIME_MS).delete()
    _settle_seats(Entry.objects.all())


def settle(codes: Collection[str]) -> None:
    """Shows who has gone from these races, ahead of the next sweep."""
    _settle_seats(Entry.objects.filter(Among("race", codes)))


def _settle_seats(seats: EntryQuerySet) -> None:
    """Locks only the races in which something has changed, since moves need those locks."""
    seats = seats.people().exclude(race__state=State.FINISHED)
    if codes := set(seats.filter(_BACK | _GONE).values_list("race_id", flat=True)):
        _mark(seats, codes)
    long_ago = clock.now() - PATIENCE_MS
    absent_host = Entry.objects.filter(
        race=OuterRef("race"), player=F("race__host"), away_since__lte=long_ago
    )
    never_came = Q(race__host_races=True, race__host_awaited_since__lte=long_ago)
    successors = seats.filter(Exists(absent_host) | never_came, left=False, away_since=None)
    for_each_alone(set(successors.values_list("race_id", flat=True)), _replace_host)


def _replace_host(code: str) -> None:
    with locked_race(code) as race:
        if race.state != State.FINISHED and settle_host(race):
            save_change(race)


@transaction.atomic
def _mark(seats: QuerySet[Entry], codes: Collection[str]) -> None:
    """All at once, since after a fault in the network every race has changed."""
    races = Race.objects.filter(Among("code", codes)).order_by("code")
    locked = list(races.select_for_update(no_key=True).values_list("code", flat=True))
    seats = seats.filter(Among("race", locked))
    seats.filter(_BACK).update(away_since=None, unaware=Q(left=True, unaware=True))
    seats.filter(_GONE).update(away_since=clock.now())
    races.update(version=F("version") + 1, closes_at=closing_time())
    for code in locked:
        events.publish_change(race_topic(code))
