import django.db.models.deletion
from django.apps.registry import Apps
from django.db import migrations, models
from django.db.models import Count, Sum

from samegrid_solvers.atlas import atlas_of


def add_up_stored_finishes(apps: Apps, _: object) -> None:
    total = apps.get_model("play", "AtlasTotal")
    counted = apps.get_model("play", "FirstFinish").objects.filter(held=False, superseded=False)
    for game in counted.values_list("chart__game", flat=True).distinct():
        recipes = {
            (recipe.size, recipe.seed, recipe.generator, recipe.difficulty or "")
            for chart in atlas_of(game)
            if (recipe := chart.recipe)
        }
        played = counted.filter(chart__game=game).values("chart")
        stored = apps.get_model("charts", "Chart").objects.filter(id__in=played)
        known = stored.values_list("id", "size", "seed", "generator", "asked_difficulty")
        charts = [row[0] for row in known.iterator() if row[1:] in recipes]
        sums = (
            counted.filter(chart__in=charts)
            .values_list("player", "goal")
            .annotate(Count("id"), Sum("time_ms"))
        )
        rows = (
            total(player_id=player, game=game, goal=goal, finished=finished, time_ms=time_ms)
            for player, goal, finished, time_ms in sums
        )
        total.objects.bulk_create(rows, batch_size=1000)


class Migration(migrations.Migration):
    dependencies = [
        ("charts", "0002_difficulty"),
        ("play", "0001_initial"),
        ("players", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="AtlasTotal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=32)),
                ("goal", models.CharField(max_length=16)),
                ("finished", models.PositiveIntegerField(default=0)),
                ("time_ms", models.PositiveBigIntegerField(default=0)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="players.player",
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="atlastotal",
            index=models.Index(
                fields=["game", "goal", "-finished", "time_ms", "player"],
                name="atlas_totals_in_order",
            ),
        ),
        migrations.AddConstraint(
            model_name="atlastotal",
            constraint=models.UniqueConstraint(
                fields=("player", "game", "goal"), name="one_atlas_total"
            ),
        ),
        migrations.RunPython(add_up_stored_finishes, migrations.RunPython.noop, elidable=True),
    ]
