import django.db.models.deletion
from django.db import migrations, models

import samegrid.base.clock


class Migration(migrations.Migration):
    dependencies = [
        ("players", "0004_merged_into"),
    ]

    operations = [
        migrations.CreateModel(
            name="GuestLink",
            fields=[
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="link",
                        serialize=False,
                        to="players.player",
                    ),
                ),
                ("digest", models.CharField(max_length=64, unique=True)),
                ("sealed", models.TextField()),
                ("created_at", models.BigIntegerField(default=samegrid.base.clock.now)),
            ],
        ),
    ]
