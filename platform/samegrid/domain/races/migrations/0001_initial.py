import django.db.models.deletion
from django.db import migrations, models

import samegrid.base.clock
import samegrid.base.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("charts", "0001_initial"),
        ("play", "0001_initial"),
        ("players", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Race",
            fields=[
                (
                    "code",
                    models.CharField(
                        default=samegrid.base.ids.new_code,
                        max_length=6,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("host_races", models.BooleanField(default=True)),
                ("game", models.CharField(max_length=32)),
                ("size", models.PositiveSmallIntegerField()),
                ("goal", models.CharField(max_length=16)),
                (
                    "mode",
                    models.CharField(
                        choices=[("speed", "Speed"), ("score", "Score")],
                        default="speed",
                        max_length=16,
                    ),
                ),
                ("time_limit_s", models.PositiveIntegerField(default=600)),
                ("rated", models.BooleanField(default=True)),
                ("locked", models.BooleanField(default=False)),
                ("show_boards", models.BooleanField(default=False)),
                ("barred", models.JSONField(default=list)),
                ("hidden_names", models.JSONField(default=list)),
                (
                    "series",
                    models.CharField(
                        db_index=True, default=samegrid.base.ids.new_id, max_length=20
                    ),
                ),
                ("round", models.PositiveIntegerField(default=1)),
                ("first_to", models.PositiveSmallIntegerField(null=True)),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("lobby", "Lobby"),
                            ("countdown", "Countdown"),
                            ("running", "Running"),
                            ("finished", "Finished"),
                        ],
                        default="lobby",
                        max_length=16,
                    ),
                ),
                ("version", models.PositiveIntegerField(default=1)),
                ("created_at", models.BigIntegerField(default=samegrid.base.clock.now)),
                ("starts_at", models.BigIntegerField(null=True)),
                ("ends_at", models.BigIntegerField(null=True)),
                (
                    "chart",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="races",
                        to="charts.chart",
                    ),
                ),
                (
                    "host",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="players.player",
                    ),
                ),
                (
                    "next",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="previous",
                        to="races.race",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Presence",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("socket", models.CharField(max_length=20)),
                ("seen_at", models.BigIntegerField()),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="players.player",
                    ),
                ),
                (
                    "race",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="presences",
                        to="races.race",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("away_since", models.BigIntegerField(null=True)),
                ("resigned", models.BooleanField(default=False)),
                ("left", models.BooleanField(default=False)),
                ("rank", models.PositiveSmallIntegerField(null=True)),
                (
                    "attempt",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="entry",
                        to="play.attempt",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="entries",
                        to="players.player",
                    ),
                ),
                (
                    "race",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entries",
                        to="races.race",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.AddIndex(
            model_name="race",
            index=models.Index(
                condition=models.Q(("state", "finished"), _negated=True),
                fields=["state"],
                name="live_races",
            ),
        ),
        migrations.AddConstraint(
            model_name="race",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("ends_at", None), ("starts_at", None), ("state", "lobby")),
                    models.Q(
                        ("chart__isnull", False),
                        ("ends_at__gt", models.F("starts_at")),
                        ("ends_at__isnull", False),
                        ("starts_at__isnull", False),
                        ("state__in", ["countdown", "running", "finished"]),
                    ),
                    _connector="OR",
                ),
                name="started_race_has_a_chart_and_times",
            ),
        ),
        migrations.AddConstraint(
            model_name="race",
            constraint=models.CheckConstraint(
                condition=models.Q(("time_limit_s__range", (5, 3600))),
                name="race_time_limit_is_in_range",
            ),
        ),
        migrations.AddConstraint(
            model_name="race",
            constraint=models.CheckConstraint(
                condition=models.Q(("mode__in", ["speed", "score"])), name="race_has_a_known_mode"
            ),
        ),
        migrations.AddConstraint(
            model_name="race",
            constraint=models.CheckConstraint(
                condition=models.Q(("next", None), ("state", "finished"), _connector="OR"),
                name="rematch_follows_the_finish",
            ),
        ),
        migrations.AddConstraint(
            model_name="presence",
            constraint=models.UniqueConstraint(
                fields=("race", "socket"), name="one_presence_for_a_socket"
            ),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.UniqueConstraint(
                fields=("race", "player"), name="one_seat_in_a_race"
            ),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("attempt__isnull", False),
                    models.Q(("left", False), ("rank", None), ("resigned", False)),
                    _connector="OR",
                ),
                name="only_a_started_entry_has_an_outcome",
            ),
        ),
    ]
