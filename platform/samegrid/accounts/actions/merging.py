"""Folds a device's guest into the account that has just signed in on it."""

from django.db import transaction
from django.db.models import F, OuterRef, Subquery

from samegrid import clock
from samegrid.accounts.actions.deleting import retire
from samegrid.charts.models import Sighting
from samegrid.clubs.models import Club, Membership
from samegrid.errors import WrongState
from samegrid.play.actions.atlas_totals import recount_atlas_totals
from samegrid.play.actions.opening import close_attempts
from samegrid.play.actions.records import announce_results_of, keep_best
from samegrid.play.models import Attempt, FirstFinish, PersonalBest, PracticeReason
from samegrid.players.locks import lock_players
from samegrid.players.models import Player
from samegrid.races.actions.seats import leave_lobbies
from samegrid.races.models import Entry, Race, State


def merge(guest: Player, account: Player) -> None:
    leave_lobbies(guest)
    with transaction.atomic():
        both = [guest.id, account.id]
        lock_players(both)
        list(
            Attempt.objects.open(clock.now())
            .select_for_update()
            .filter(player__in=both)
            .order_by("id")
        )
        if (
            Attempt.objects.open(clock.now())
            .filter(player__in=both, deadline__isnull=False)
            .exists()
        ):
            raise WrongState("Finish the race that you are in first.", "racing")
        for one, other in ((guest, account), (account, guest)):
            announce_results_of(one.id)
            _discount_what_was_seen_first(one, other)
        _move_first_finishes(guest, account)
        _move_attempts(guest, account)
        _unite_sightings(guest, account)
        for best in PersonalBest.objects.filter(player=guest):
            keep_best(account.id, best.chart_id, best.goal, best.fewest)
        _unite_clubs(guest, account)
        recount_atlas_totals(account.id)
        retire(guest)


def _discount_what_was_seen_first(player: Player, other: Player) -> None:
    """Results stay as they were written; only their standing changes."""

    def first_seen_by(who: Player) -> Subquery:
        sightings = Sighting.objects.filter(player=who, fingerprint=OuterRef("chart__fingerprint"))
        return Subquery(sightings.values("seen_at"))

    spoiled = (
        Attempt.objects.filter(player=player, practice_reason="")
        .annotate(own=first_seen_by(player), others=first_seen_by(other))
        .filter(others__lt=F("own"))
    )
    spoiled_ids = list(spoiled.values_list("id", flat=True))
    FirstFinish.objects.filter(attempt_id__in=spoiled_ids).update(superseded=True)
    still_open = Attempt.objects.open(clock.now()).filter(id__in=spoiled_ids)
    still_open.update(practice_reason=PracticeReason.SEEN)


def _move_first_finishes(guest: Player, account: Player) -> None:
    """Where both began at the same moment, as in one race, the earlier finish stands."""
    finishes = FirstFinish.objects.standing().filter(player__in=[guest, account])
    standing = set()
    for finish in finishes.order_by("finished_at", "id"):
        if (finish.chart_id, finish.goal) in standing:
            FirstFinish.objects.filter(id=finish.id).update(superseded=True)
        standing.add((finish.chart_id, finish.goal))
    FirstFinish.objects.filter(player=guest).update(player=account)


def _move_attempts(guest: Player, account: Player) -> None:
    """In a race that both were in, the guest's seat stays its own, so the standings do too."""
    now = clock.now()
    solo = Attempt.objects.open(now).filter(player__in=[guest, account], continues=None)
    kept = set()
    for attempt in solo.order_by("started_at"):
        if (attempt.chart_id, attempt.goal) in kept:
            close_attempts(Attempt.objects.filter(id=attempt.id), now)
        kept.add((attempt.chart_id, attempt.goal))
    shared_races = list(Entry.objects.filter(player=account).values_list("race_id", flat=True))
    Attempt.objects.filter(player=guest).exclude(entry__race__in=shared_races).update(
        player=account
    )
    Entry.objects.filter(player=guest).exclude(race__in=shared_races).update(player=account)
    Race.objects.filter(host=guest).exclude(state=State.LOBBY).update(host=account)


def _unite_sightings(guest: Player, account: Player) -> None:
    known = {sighting.fingerprint: sighting for sighting in account.sightings.all()}
    for sighting in guest.sightings.all():
        own = known.get(sighting.fingerprint, sighting)
        own.player = account
        own.seen_at = min(own.seen_at, sighting.seen_at)
        own.revealed_at = min(filter(None, (own.revealed_at, sighting.revealed_at)), default=None)
        own.hinted_at = min(filter(None, (own.hinted_at, sighting.hinted_at)), default=None)
        own.save()
    shown = Sighting.objects.helped().filter(player=account).values("fingerprint")
    helped = Attempt.objects.open(clock.now()).filter(player=account, chart__fingerprint__in=shown)
    helped.filter(practice_reason="").update(practice_reason=PracticeReason.ASSISTED)


def _unite_clubs(guest: Player, account: Player) -> None:
    already_in = list(account.memberships.values_list("club_id", flat=True))
    Membership.objects.filter(player=guest).exclude(club__in=already_in).update(player=account)
    Club.objects.filter(owner=guest).update(owner=account)
