import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("charts", "0002_difficulty"),
        ("play", "0001_initial"),
        ("players", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="AtlasTotal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=32)),
                ("goal", models.CharField(max_length=16)),
                ("finished", models.PositiveIntegerField(default=0)),
                ("time_ms", models.PositiveBigIntegerField(default=0)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="players.player",
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="atlastotal",
            index=models.Index(
                fields=["game", "goal", "-finished", "time_ms", "player"],
                name="atlas_totals_in_order",
            ),
        ),
        migrations.AddConstraint(
            model_name="atlastotal",
            constraint=models.UniqueConstraint(
                fields=("player", "game", "goal"), name="one_atlas_total"
            ),
        ),
    ]
