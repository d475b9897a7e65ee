import django.db.models.deletion
from django.db import migrations, models

import samegrid.base.clock


class Migration(migrations.Migration):
    dependencies = [
        ("clubs", "0001_initial"),
        ("players", "0003_hidden_names"),
    ]

    operations = [
        migrations.AddField(
            model_name="club",
            name="hidden_names",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="club",
            name="name_hidden",
            field=models.BooleanField(default=False),
        ),
        migrations.CreateModel(
            name="Removal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("removed_at", models.BigIntegerField(default=samegrid.base.clock.now)),
                (
                    "club",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="removals",
                        to="clubs.club",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="club_removals",
                        to="players.player",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("club", "player"), name="one_removal")
                ],
            },
        ),
    ]
