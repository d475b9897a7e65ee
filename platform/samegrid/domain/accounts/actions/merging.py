"""Folds a device's guest into the account that has just signed in on it."""

from django.db.models import F, OuterRef, Q, Subquery

from samegrid.base import clock
from samegrid.base.errors import WrongState
from samegrid.domain.accounts.actions.deleting import lock_attempts, retire
from samegrid.domain.charts.models import Sighting
from samegrid.domain.clubs import following as clubs
from samegrid.domain.leaderboards.announcing import announce_wherever_shown
from samegrid.domain.leaderboards.atlas_totals import recount_atlas_totals
from samegrid.domain.play.actions.opening import close_attempts, demote, mark_seen
from samegrid.domain.play.actions.records import keep_best, supersede
from samegrid.domain.play.models import Attempt, FirstFinish, PersonalBest, PracticeReason
from samegrid.domain.players.actions import inherit_hidden_names
from samegrid.domain.players.locks import locked_player
from samegrid.domain.players.models import Player
from samegrid.domain.races.actions import following as races


def merge(guest: Player, account: Player) -> None:
    both = [guest.id, account.id]
    with races.locked_players_and_races(both):
        guest, account = locked_player(guest.id), locked_player(account.id)
        if guest.user_id is not None:
            raise WrongState("That guest has just become an account of their own.")
        lock_attempts(Q(player__in=both))
        if (
            Attempt.objects.open(clock.now())
            .filter(player__in=both)
            .exclude(deadline=None)
            .exists()
        ):
            raise WrongState("Finish the race that you are in first.", "racing")
        for one, other in ((guest, account), (account, guest)):
            announce_wherever_shown(one)
            _discount_what_was_seen_first(one, other)
        _move_first_finishes(guest, account)
        races.follow_merge(guest, account)
        _move_attempts_outside_races(guest, account)
        _unite_sightings(guest, account)
        for best in PersonalBest.objects.filter(player=guest):
            keep_best(account.id, best.chart_id, best.goal, best.fewest)
        clubs.follow_merge(guest, account)
        inherit_hidden_names(guest, account)
        for player_id in sorted(both):
            recount_atlas_totals(player_id)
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
    supersede(spoiled_ids)
    mark_seen(Attempt.objects.filter(id__in=spoiled_ids))


def _move_first_finishes(guest: Player, account: Player) -> None:
    """Where both began at the same moment, as in one race, the earlier finish stands."""
    finishes = FirstFinish.objects.standing().filter(player__in=[guest, account])
    standing = set()
    for finish in finishes.order_by("finished_at", "id"):
        if (finish.chart_id, finish.goal) in standing:
            supersede([finish.attempt_id])
        standing.add((finish.chart_id, finish.goal))
    FirstFinish.objects.filter(player=guest).update(player=account)


def _move_attempts_outside_races(guest: Player, account: Player) -> None:
    """Of two that are open on one chart, the one with more moves goes on, or else the earlier.
    The other is closed with its moves, which Keep solving can still take up."""
    now = clock.now()
    solo = Attempt.objects.open(now).filter(player__in=[guest, account], continues=None)
    kept = set()
    for attempt in solo.order_by("-seq", "started_at"):
        if (attempt.chart_id, attempt.goal) in kept:
            close_attempts(Attempt.objects.filter(id=attempt.id), now)
        kept.add((attempt.chart_id, attempt.goal))
    Attempt.objects.filter(player=guest, entry=None).update(player=account)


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
    helped = Attempt.objects.filter(player=account, chart__fingerprint__in=shown)
    demote(helped, PracticeReason.ASSISTED)
