import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("leaderboards", "0001_atlas_totals"),
    ]

    operations = [
        migrations.CreateModel(
            name="Survey",
            fields=[
                ("name", models.CharField(max_length=200, primary_key=True, serialize=False)),
                ("scope", models.CharField(db_index=True, max_length=100)),
                ("of_accounts", models.BooleanField()),
                ("asked_at", models.BigIntegerField()),
                ("taken", models.PositiveIntegerField(default=0)),
                ("total", models.PositiveBigIntegerField(default=0)),
                ("milestones", models.JSONField(default=list)),
            ],
        ),
        migrations.CreateModel(
            name="Shift",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("change", models.SmallIntegerField()),
                ("time_ms", models.BigIntegerField(null=True)),
                ("score", models.BigIntegerField(null=True)),
                ("undone", models.BigIntegerField(null=True)),
                ("finished_at", models.BigIntegerField(null=True)),
                ("fewest", models.BigIntegerField(null=True)),
                ("finished", models.BigIntegerField(null=True)),
                ("rating", models.BigIntegerField(null=True)),
                ("provisional", models.BooleanField(null=True)),
                (
                    "survey",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="shifts",
                        to="leaderboards.survey",
                    ),
                ),
            ],
        ),
    ]
