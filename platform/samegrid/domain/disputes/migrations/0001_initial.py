import django.db.models.deletion
from django.db import migrations, models

import samegrid.base.clock


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("play", "0005_pending_verdicts"),
        ("players", "0005_guest_link"),
    ]

    operations = [
        migrations.CreateModel(
            name="Report",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("created_at", models.BigIntegerField(default=samegrid.base.clock.now)),
                ("answered", models.BooleanField(default=False)),
                (
                    "attempt",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reports",
                        to="play.attempt",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reports",
                        to="players.player",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("answered", False)),
                        fields=["attempt"],
                        name="unanswered",
                    )
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("attempt", "player"), name="one_report")
                ],
            },
        ),
    ]
