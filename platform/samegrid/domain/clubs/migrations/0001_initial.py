import django.db.models.deletion
from django.db import migrations, models

import samegrid.base.clock
import samegrid.base.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("charts", "0001_initial"),
        ("players", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Club",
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
                ("name", models.CharField(max_length=48)),
                (
                    "invite",
                    models.CharField(default=samegrid.base.ids.new_id, max_length=20, unique=True),
                ),
                ("created_at", models.BigIntegerField(default=samegrid.base.clock.now)),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="owned_clubs",
                        to="players.player",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="SetChart",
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
                ("created_at", models.BigIntegerField(default=samegrid.base.clock.now)),
                ("closes_at", models.BigIntegerField()),
                (
                    "chart",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="settings",
                        to="charts.chart",
                    ),
                ),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="set_charts",
                        to="clubs.club",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Membership",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("joined_at", models.BigIntegerField(default=samegrid.base.clock.now)),
                (
                    "club",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="memberships",
                        to="clubs.club",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="memberships",
                        to="players.player",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
                "constraints": [
                    models.UniqueConstraint(fields=("club", "player"), name="one_membership")
                ],
            },
        ),
    ]
