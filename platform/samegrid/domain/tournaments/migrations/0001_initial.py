import django.db.models.deletion
from django.db import migrations, models

import samegrid.base.clock
import samegrid.base.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("charts", "0005_scales_and_hint_pace"),
        ("clubs", "0005_classes"),
        ("players", "0008_emblems"),
        ("races", "0009_rounds"),
    ]

    operations = [
        migrations.CreateModel(
            name="Tournament",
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
                ("name", models.CharField(max_length=48)),
                (
                    "format",
                    models.CharField(
                        choices=[("rounds", "Rounds"), ("rush", "Rush")], max_length=8
                    ),
                ),
                ("organiser_plays", models.BooleanField(default=True)),
                ("for_club", models.BooleanField(default=False)),
                ("teams", models.JSONField(default=list)),
                ("pick_teams", models.BooleanField(default=True)),
                ("break_s", models.PositiveIntegerField(null=True)),
                ("games", models.JSONField(default=list)),
                ("duration_s", models.PositiveIntegerField(null=True)),
                ("scheduled_for", models.BigIntegerField(null=True)),
                ("notice_at", models.BigIntegerField(null=True)),
                ("drawn", models.BooleanField(default=False)),
                (
                    "step",
                    models.CharField(
                        choices=[
                            ("lobby", "Lobby"),
                            ("play", "Play"),
                            ("break", "Break"),
                            ("finished", "Finished"),
                        ],
                        default="lobby",
                        max_length=8,
                    ),
                ),
                ("round", models.PositiveSmallIntegerField(default=0)),
                ("paused", models.BooleanField(default=False)),
                ("ended_early", models.BooleanField(default=False)),
                ("starts_at", models.BigIntegerField(null=True)),
                ("next_at", models.BigIntegerField(null=True)),
                ("ends_at", models.BigIntegerField(null=True)),
                ("due_at", models.BigIntegerField(db_index=True, null=True)),
                ("version", models.PositiveIntegerField(default=1)),
                ("created_at", models.BigIntegerField(default=samegrid.base.clock.now)),
                (
                    "club",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="tournaments",
                        to="clubs.club",
                    ),
                ),
                (
                    "next",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="previous",
                        to="tournaments.tournament",
                    ),
                ),
                (
                    "organiser",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="players.player",
                    ),
                ),
                (
                    "race",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="races.race",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Stage",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("game", models.CharField(max_length=32)),
                ("size", models.PositiveSmallIntegerField()),
                ("difficulty", models.CharField(max_length=8)),
                ("time_limit_s", models.PositiveIntegerField(null=True)),
                (
                    "chart",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="charts.chart",
                    ),
                ),
                (
                    "race",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="races.race",
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="stages",
                        to="tournaments.tournament",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="Participant",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "standing",
                    models.CharField(
                        choices=[
                            ("in", "In"),
                            ("left", "Left"),
                            ("withdrawn", "Withdrawn"),
                            ("removed", "Removed"),
                        ],
                        default="in",
                        max_length=16,
                    ),
                ),
                ("team", models.PositiveSmallIntegerField(null=True)),
                ("name_hidden", models.BooleanField(default=False)),
                ("starts_at", models.BigIntegerField(null=True)),
                ("ends_at", models.BigIntegerField(null=True)),
                ("skipped", models.BooleanField(default=False)),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="players.player",
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="participants",
                        to="tournaments.tournament",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.AddIndex(
            model_name="tournament",
            index=models.Index(
                condition=models.Q(("step", "play")), fields=["step"], name="tournaments_in_play"
            ),
        ),
        migrations.AddConstraint(
            model_name="tournament",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("duration_s", None), ("format", "rounds")),
                    models.Q(("duration_s__isnull", False), ("format", "rush"), ("race", None)),
                    _connector="OR",
                ),
                name="only_a_rush_has_a_duration",
            ),
        ),
        migrations.AddConstraint(
            model_name="tournament",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("round", 0), ("step", "lobby")),
                    models.Q(
                        ("drawn", True),
                        ("starts_at__isnull", False),
                        ("step__in", ["play", "break"]),
                    ),
                    models.Q(("ends_at__isnull", False), ("step", "finished")),
                    _connector="OR",
                ),
                name="started_tournament_has_charts_and_times",
            ),
        ),
        migrations.AddConstraint(
            model_name="stage",
            constraint=models.UniqueConstraint(
                fields=("tournament", "number"), name="one_stage_of_a_number"
            ),
        ),
        migrations.AddConstraint(
            model_name="participant",
            constraint=models.UniqueConstraint(
                fields=("tournament", "player"), name="one_participant"
            ),
        ),
    ]
