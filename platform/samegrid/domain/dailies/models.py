from django.db import models

from samegrid.domain.charts.models import Chart


class Daily(models.Model):
    game = models.CharField(max_length=32)
    day = models.DateField()
    chart = models.OneToOneField(Chart, models.PROTECT, related_name="daily")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "day"], name="one_daily_a_day")]
