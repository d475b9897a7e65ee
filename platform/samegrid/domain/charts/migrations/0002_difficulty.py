from django.apps.registry import Apps
from django.db import migrations, models

from samegrid_solvers.registry import engine_named


def grade_stored_charts(apps: Apps, _: object) -> None:
    for chart in apps.get_model("charts", "Chart").objects.iterator():
        engine = engine_named(chart.game)
        chart.difficulty = engine.grading.grade(engine.game.read_puzzle(chart.puzzle))
        chart.save(update_fields=["difficulty"])


class Migration(migrations.Migration):
    dependencies = [
        ("charts", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="chart",
            name="asked_difficulty",
            field=models.CharField(blank=True, default="", max_length=8),
        ),
        migrations.AddField(
            model_name="chart",
            name="difficulty",
            field=models.CharField(default="", max_length=8),
            preserve_default=False,
        ),
        migrations.RemoveConstraint(model_name="chart", name="one_chart_for_a_recipe"),
        migrations.AddConstraint(
            model_name="chart",
            constraint=models.UniqueConstraint(
                fields=("game", "size", "seed", "generator", "asked_difficulty"),
                name="one_chart_for_a_recipe",
            ),
        ),
        migrations.AddConstraint(
            model_name="chart",
            constraint=models.CheckConstraint(
                condition=models.Q(asked_difficulty="")
                | models.Q(asked_difficulty=models.F("difficulty"), seed__isnull=False),
                name="chart_has_the_grade_that_was_asked",
            ),
        ),
        migrations.RunPython(grade_stored_charts, migrations.RunPython.noop, elidable=True),
    ]
