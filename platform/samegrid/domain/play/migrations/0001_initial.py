import django.db.models.deletion
from django.db import migrations, models

import samegrid.base.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("charts", "0001_initial"),
        ("players", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Attempt",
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
                ("goal", models.CharField(max_length=16)),
                (
                    "practice_reason",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("assisted", "Assisted"),
                            ("seen", "Seen"),
                            ("restored", "Restored"),
                            ("custom", "Custom"),
                        ],
                        max_length=16,
                    ),
                ),
                ("started_at", models.BigIntegerField()),
                ("deadline", models.BigIntegerField(null=True)),
                ("closed_at", models.BigIntegerField(null=True)),
                ("seq", models.PositiveIntegerField(default=0)),
                ("time_ms", models.PositiveBigIntegerField(null=True)),
                ("score", models.PositiveIntegerField(null=True)),
                ("undone", models.PositiveIntegerField(null=True)),
                ("held", models.BooleanField(default=False)),
                (
                    "chart",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="attempts",
                        to="charts.chart",
                    ),
                ),
                (
                    "continues",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="play.attempt",
                    ),
                ),
                (
                    "ghost",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="play.attempt",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="attempts",
                        to="players.player",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="HeldResult",
            fields=[],
            options={
                "proxy": True,
                "indexes": [],
                "constraints": [],
            },
            bases=("play.attempt",),
        ),
        migrations.CreateModel(
            name="FirstFinish",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("goal", models.CharField(max_length=16)),
                ("time_ms", models.PositiveBigIntegerField()),
                ("score", models.PositiveIntegerField()),
                ("undone", models.PositiveIntegerField()),
                ("held", models.BooleanField()),
                ("finished_at", models.BigIntegerField()),
                ("superseded", models.BooleanField(default=False)),
                (
                    "attempt",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="first_finish",
                        to="play.attempt",
                    ),
                ),
                (
                    "chart",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="first_finishes",
                        to="charts.chart",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="first_finishes",
                        to="players.player",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Move",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "attempt",
                        "seq",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("seq", models.PositiveIntegerField()),
                ("at_ms", models.PositiveBigIntegerField()),
                ("data", models.JSONField()),
                (
                    "attempt",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="moves",
                        to="play.attempt",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="PersonalBest",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("goal", models.CharField(max_length=16)),
                ("fewest", models.PositiveIntegerField()),
                (
                    "chart",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="charts.chart",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="players.player",
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="attempt",
            constraint=models.UniqueConstraint(
                condition=models.Q(
                    ("closed_at", None), ("continues", None), ("deadline", None), ("time_ms", None)
                ),
                fields=("player", "chart", "goal"),
                name="one_open_attempt_on_a_chart",
            ),
        ),
        migrations.AddConstraint(
            model_name="attempt",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("held", False), ("score", None), ("time_ms", None), ("undone", None)),
                    models.Q(
                        ("closed_at", None),
                        ("score__isnull", False),
                        ("seq__gt", 0),
                        ("time_ms__isnull", False),
                        ("undone__isnull", False),
                    ),
                    _connector="OR",
                ),
                name="attempt_has_a_whole_result_or_none",
            ),
        ),
        migrations.AddConstraint(
            model_name="attempt",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("practice_reason__in", ["", "assisted", "seen", "restored", "custom"])
                ),
                name="attempt_has_a_known_practice_reason",
            ),
        ),
        migrations.AddConstraint(
            model_name="attempt",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("deadline", None), ("deadline__gt", models.F("started_at")), _connector="OR"
                ),
                name="attempt_starts_before_its_deadline",
            ),
        ),
        migrations.AddIndex(
            model_name="firstfinish",
            index=models.Index(
                condition=models.Q(("held", False), ("superseded", False)),
                fields=["chart", "goal", "time_ms", "player"],
                name="finishes_by_time",
            ),
        ),
        migrations.AddIndex(
            model_name="firstfinish",
            index=models.Index(
                condition=models.Q(("held", False), ("superseded", False)),
                fields=["chart", "goal", "-score", "undone", "time_ms", "player"],
                name="finishes_by_score",
            ),
        ),
        migrations.AddConstraint(
            model_name="firstfinish",
            constraint=models.UniqueConstraint(
                condition=models.Q(("superseded", False)),
                fields=("chart", "goal", "player"),
                name="one_first_finish",
            ),
        ),
        migrations.AddConstraint(
            model_name="move",
            constraint=models.CheckConstraint(
                condition=models.Q(("seq__range", (1, 10000))), name="move_number_is_in_range"
            ),
        ),
        migrations.AddConstraint(
            model_name="personalbest",
            constraint=models.UniqueConstraint(
                fields=("chart", "goal", "player"), name="one_personal_best"
            ),
        ),
    ]
