"""Says cheaply whether a large leaderboard has changed."""

from collections.abc import Collection

from django.db.models import Count

from samegrid.domain.leaderboards.models import Survey

_A_SURVEY = 2**32
"""More than any count of rows or of shifts."""


def surveyed_stamps(scopes: Collection[str]) -> dict[str, int]:
    """For those that have a survey, a number that rises with each change."""
    surveys = Survey.objects.filter(scope__in=scopes, of_accounts=False, taken__gt=0)
    stamps: dict[str, int] = {}
    for survey in surveys.values("name", "scope", "taken").annotate(shifted=Count("shifts")):
        stamp = survey["taken"] * _A_SURVEY + survey["shifted"]
        stamps[survey["scope"]] = stamps.get(survey["scope"], 0) + stamp
    return stamps
