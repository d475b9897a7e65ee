"""Takes over the table of atlas totals, which `play` has let go of."""

from django.db import migrations, models

ATLAS_TOTAL = migrations.CreateModel(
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
            models.ForeignKey("players.player", models.CASCADE, related_name="+", db_index=False),
        ),
    ],
    options={
        "indexes": [
            models.Index(
                fields=["game", "goal", "-finished", "time_ms", "player"],
                name="atlas_totals_in_order",
            )
        ],
        "constraints": [
            models.UniqueConstraint(fields=("player", "game", "goal"), name="one_atlas_total")
        ],
    },
)


class Migration(migrations.Migration):
    dependencies = [("play", "0004_no_atlas_totals")]

    operations = [migrations.SeparateDatabaseAndState(state_operations=[ATLAS_TOTAL])]
