"""Those ahead of a row: as many as the survey found ahead of the milestone before it, with the
shifts since, and the few rows that now lie between the milestone and the row."""

from bisect import bisect_right
from typing import Any

from django.db.models import BigIntegerField, F, Func, QuerySet, Subquery
from django.db.models.functions import Coalesce

from samegrid.domain.leaderboards.leaderboard import Key, Leaderboard
from samegrid.domain.leaderboards.models import Shift, Survey


class Reckoner:
    """Reads a leaderboard's survey once, for any number of questions."""

    def __init__(self, leaderboard: Leaderboard) -> None:
        self._leaderboard = leaderboard
        self._survey = self._read_survey()

    def reckon(self, keys: list[Key]) -> list[int] | None:
        """The total, and then those ahead of each key. None if the leaderboard has no survey."""
        while (sitewide := self._leaderboard.sitewide) and (survey := self._survey):
            shifts = Shift.objects.filter(sitewide.condition, survey=survey)
            sums = {"in_all": F("total") + _over(shifts, "SUM", "change")}
            for index, key in enumerate(keys):
                start, ahead = _milestone_for(survey, key)
                shifted = _over(shifts.filter(self._leaderboard.ahead_of(start)), "SUM", "change")
                near = _over(self._rows_between(start, key), "COUNT", "player_id")
                sums[f"ahead_{index}"] = shifted + near + ahead
            # One statement sees one instant. It finds nothing if the survey has been taken again.
            same = Survey.objects.filter(name=survey.name, taken=survey.taken)
            for counts in same.annotate(**sums).values_list(*sums):
                return list(map(int, counts))
            self._survey = self._read_survey()
        return None

    def _read_survey(self) -> Survey | None:
        sitewide = self._leaderboard.sitewide
        return Survey.objects.filter(name=sitewide.id, taken__gt=0).first() if sitewide else None

    def _rows_between(self, start: Key, key: Key) -> QuerySet[Any, Any]:
        leaderboard, last = self._leaderboard, len(key) - 1
        between = leaderboard.tied_with(key[:last]) & leaderboard.compared(last, "lt", key[last])
        if len(start) > last:
            between &= leaderboard.compared(last, "gte", start[last])
        return leaderboard.shown_rows.filter(between)


def _milestone_for(survey: Survey, key: Key) -> tuple[Key, int]:
    """It differs from the key only in the last figure, so that the rows between are one run of an
    index. Where the survey saw no such row, it has no last figure, and precedes all that have."""
    milestones = survey.milestones
    at = bisect_right(milestones, list(key), key=lambda milestone: milestone[:-1])
    if at and tuple(milestones[at - 1][:-2]) == key[:-1]:
        return tuple(milestones[at - 1][:-1]), milestones[at - 1][-1]
    return key[:-1], milestones[at][-1] if at < len(milestones) else survey.total


def _over(rows: QuerySet[Any, Any], function: str, column: str) -> Func:
    """An aggregate as a subquery. Django's own would be grouped."""
    whole = Func(column, function=function, output_field=BigIntegerField())
    return Coalesce(Subquery(rows.order_by().annotate(whole=whole).values("whole")), 0)
