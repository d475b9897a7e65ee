"""Each rung of a daily Rush is a contest for everyone, until its day closes."""

from collections.abc import Sequence

from django.db.models import Q

from samegrid.domain.dailies import calendar
from samegrid.domain.play.contests import Ask, Contest
from samegrid.domain.rushes.models import Rung


class _RungContest(Contest):
    def covers(self, ask: Ask) -> bool:
        """Tiny puzzles have many twins, and one that the site deals out is nobody's choice."""
        return ask.chart_id == self.chart.id or (ask.supplied is not None and super().covers(ask))


def open_rungs(asks: Sequence[Ask], now: int) -> list[Contest]:
    asked_for = Q(chart__in={ask.chart_id for ask in asks if ask.chart_id})
    may_be_copied = Q(chart__game__in={ask.game for ask in asks if ask.supplied is not None})
    rungs = Rung.objects.filter(
        asked_for | may_be_copied, ladder__day__in=calendar.days_open_at(now)
    )
    return [
        _RungContest("daily", rung.chart, rung.chart.rules.goals[0], calendar.closes_at(day))
        for rung in rungs.select_related("chart", "ladder")
        if (day := rung.ladder.day)
    ]
