import django.db.models.deletion
from django.db import migrations, models

import samegrid.base.clock
import samegrid.base.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("players", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Chart",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=samegrid.base.ids.new_id,
                        max_length=20,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("game", models.CharField(max_length=32)),
                ("size", models.PositiveSmallIntegerField()),
                ("seed", models.BigIntegerField(null=True)),
                ("generator", models.PositiveSmallIntegerField(null=True)),
                ("puzzle", models.JSONField()),
                ("digest", models.CharField(max_length=64)),
                ("fingerprint", models.CharField(db_index=True, max_length=32)),
                ("solutions", models.JSONField()),
                ("facts", models.JSONField()),
                ("first_solver", models.CharField(max_length=64)),
                ("first_steps", models.PositiveBigIntegerField()),
                ("second_solver", models.CharField(max_length=64)),
                ("second_steps", models.PositiveBigIntegerField()),
                ("pooled", models.BooleanField(default=False)),
                ("secret_until", models.BigIntegerField(default=0)),
                ("created_at", models.BigIntegerField(default=samegrid.base.clock.now)),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("pooled", True)), fields=["game", "size"], name="pool"
                    )
                ],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("game", "size", "seed", "generator"), name="one_chart_for_a_recipe"
                    ),
                    models.UniqueConstraint(
                        condition=models.Q(("seed", None)),
                        fields=("digest",),
                        name="one_chart_for_a_supplied_puzzle",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("generator", None), ("pooled", False), ("seed", None)),
                            models.Q(
                                ("generator__isnull", False),
                                ("seed__isnull", False),
                                ("seed__range", (0, 9007199254740991)),
                            ),
                            _connector="OR",
                        ),
                        name="chart_has_a_whole_recipe_or_none",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("first_solver", ""), _negated=True),
                            models.Q(("second_solver", ""), _negated=True),
                            models.Q(("first_solver", models.F("second_solver")), _negated=True),
                        ),
                        name="chart_is_proved_by_two_solvers",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Sighting",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("fingerprint", models.CharField(max_length=32)),
                ("seen_at", models.BigIntegerField(default=samegrid.base.clock.now)),
                ("revealed_at", models.BigIntegerField(null=True)),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sightings",
                        to="players.player",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("fingerprint", "player"), name="first_sighting_only"
                    )
                ],
            },
        ),
    ]
