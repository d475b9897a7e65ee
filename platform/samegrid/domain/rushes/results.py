"""Copies a run's result from its attempts, and keeps a daily's bands equal to its listed runs."""

from collections import Counter

from django.db import transaction
from django.db.models import F, Q

from samegrid.domain.play.models import Attempt
from samegrid.domain.rushes.announcements import rush_answered
from samegrid.domain.rushes.models import Band, Run
from samegrid.domain.tournaments.actions.course import current_tournament
from samegrid.domain.tournaments.models import Step
from samegrid.domain.tournaments.table import COUNTS


def current_run(run: Run) -> Run:
    """For its own player, who may ask before the listeners have heard of its end."""
    if current_tournament(run.code).step != Step.FINISHED:
        return run
    if run.over and run.finishes_ms == _finishes_ms(run):
        return run
    return record_result(run.code) or run


@transaction.atomic
def record_result(code: str) -> Run | None:
    """At its end, and at each later verdict. None if the code is not that of an ended run."""
    ended = Run.objects.filter(tournament=code, tournament__step=Step.FINISHED)
    if (run := ended.select_for_update(no_key=True, of=["self"]).first()) is None:
        return None
    was_over, before = run.over, _bands_of(run)
    run.over, run.finishes_ms = True, _finishes_ms(run)
    run.solved, run.time_ms = len(run.finishes_ms), max(run.finishes_ms, default=0)
    run.listed = bool(run.ladder.day and run.solved) and not run.player.kept_from_leaderboards
    run.save(update_fields=["over", "finishes_ms", "solved", "time_ms", "listed"])
    _move(before, _bands_of(run))
    if run.answers_id and not was_over:
        rush_answered.announce(code)
    return run


def delete_runs(which: Q) -> None:
    runs = list(Run.objects.filter(which).select_for_update(of=["self"]).order_by("pk"))
    _move([band for run in runs for band in _bands_of(run)], [])
    Run.objects.filter(pk__in=[run.pk for run in runs]).delete()


def _finishes_ms(run: Run) -> list[int]:
    counted = Attempt.objects.filter(COUNTS, scoreboard=run.code)
    instants = counted.values_list(F("started_at") + F("time_ms"), flat=True)
    return sorted(instant - run.started_at for instant in instants)


def _bands_of(run: Run) -> list[tuple[int, int, int]]:
    return [(run.ladder_id, run.solved, run.seconds)] if run.listed else []


def _move(out_of: list[tuple[int, int, int]], into: list[tuple[int, int, int]]) -> None:
    changes = Counter(into)
    changes.subtract(out_of)
    for (ladder_id, solved, seconds), change in sorted(changes.items()):
        band, _ = Band.objects.get_or_create(ladder_id=ladder_id, solved=solved, seconds=seconds)
        Band.objects.filter(id=band.id).update(runs=F("runs") + change)
