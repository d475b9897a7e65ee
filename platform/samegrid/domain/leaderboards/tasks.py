from django.db.models import Count, Q

from samegrid.base import clock
from samegrid.domain.leaderboards.large import triggers
from samegrid.domain.leaderboards.large.surveying import take_survey
from samegrid.domain.leaderboards.models import Survey
from samegrid.domain.leaderboards.queries import leaderboard_named
from samegrid.infra.isolation import for_each_alone
from samegrid.infra.workers.app import every

MOST_SHIFTS = 2_000
SETTLING_MS = 60_000
"""A write that was under way when a survey was asked for noted no shift, so it must end first."""


@every(seconds=30, from_the_start=False)
def survey_large_leaderboards() -> None:
    settled = Survey.objects.filter(asked_at__lte=clock.now() - SETTLING_MS).values("name")
    counted = settled.annotate(
        shifted=Count("shifts"), doubts=Count("shifts", filter=Q(shifts__change=triggers.IN_DOUBT))
    )
    due = counted.filter(Q(taken=0) | Q(shifted__gte=MOST_SHIFTS) | Q(doubts__gt=0))
    if names := [survey["name"] for survey in due]:
        triggers.install()
        for_each_alone(names, lambda name: take_survey(name, leaderboard_named(name)))
