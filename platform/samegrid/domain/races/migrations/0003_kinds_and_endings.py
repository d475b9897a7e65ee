import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("charts", "0003_first_hint"),
        ("players", "0002_seen_at"),
        ("races", "0002_difficulty"),
    ]

    operations = [
        migrations.CreateModel(
            name="Restriction",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("removed", models.BooleanField(default=False)),
                ("name_hidden", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="ServerReport",
            fields=[
                ("server", models.CharField(max_length=20, primary_key=True, serialize=False)),
                ("stored_until", models.BigIntegerField()),
                ("reported_at", models.BigIntegerField()),
            ],
        ),
        migrations.AddField(
            model_name="entry",
            name="removed",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="entry",
            name="unaware",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="race",
            name="closes_at",
            field=models.BigIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="race",
            name="end_reason",
            field=models.CharField(
                blank=True,
                choices=[
                    ("all_done", "All Done"),
                    ("time_limit", "Time Limit"),
                    ("absent", "Absent"),
                    ("called_off", "Called Off"),
                ],
                default="",
                max_length=16,
            ),
        ),
        migrations.AddField(
            model_name="race",
            name="host_awaited_since",
            field=models.BigIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="race",
            name="kind",
            field=models.CharField(
                choices=[("hosted", "Hosted"), ("quick_match", "Quick Match")],
                default="hosted",
                max_length=16,
            ),
        ),
        migrations.AddField(
            model_name="race",
            name="unrated_reason",
            field=models.CharField(
                blank=True,
                choices=[
                    ("boards_shown", "Boards Shown"),
                    ("supplied_puzzle", "Supplied Puzzle"),
                    ("chosen_seed", "Chosen Seed"),
                    ("seen", "Seen"),
                    ("racer_removed", "Racer Removed"),
                    ("called_off", "Called Off"),
                ],
                default="",
                max_length=16,
            ),
        ),
        migrations.AlterField(
            model_name="race",
            name="host",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="players.player",
            ),
        ),
        migrations.AddConstraint(
            model_name="race",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("host__isnull", False), ("kind", "hosted")),
                    models.Q(("host", None), ("kind", "quick_match")),
                    _connector="OR",
                ),
                name="only_a_hosted_race_has_a_host",
            ),
        ),
        migrations.AddField(
            model_name="restriction",
            name="player",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to="players.player"
            ),
        ),
        migrations.AddField(
            model_name="restriction",
            name="race",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="restrictions",
                to="races.race",
            ),
        ),
        migrations.AddConstraint(
            model_name="restriction",
            constraint=models.UniqueConstraint(
                fields=("race", "player"), name="one_restriction_in_a_race"
            ),
        ),
    ]
