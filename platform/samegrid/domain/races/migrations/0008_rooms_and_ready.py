import django.db.models.deletion
from django.db import migrations, models

import samegrid.base.clock
import samegrid.base.ids


class Migration(migrations.Migration):
    dependencies = [
        ("players", "0008_emblems"),
        ("races", "0007_pacers"),
    ]

    operations = [
        migrations.AddField(
            model_name="entry",
            name="ready",
            field=models.BooleanField(default=False),
        ),
        migrations.CreateModel(
            name="Room",
            fields=[
                (
                    "code",
                    models.CharField(
                        default=samegrid.base.ids.new_room_code,
                        max_length=7,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("created_at", models.BigIntegerField(default=samegrid.base.clock.now)),
                (
                    "keeper",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="rooms",
                        to="players.player",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="race",
            name="room",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="races",
                to="races.room",
            ),
        ),
    ]
