import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("charts", "0004_times"),
        ("play", "0006_pacers"),
        ("players", "0006_pacers"),
        ("races", "0006_started_as_account"),
    ]

    operations = [
        migrations.CreateModel(
            name="PlannedMove",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seq", models.PositiveIntegerField()),
                ("due_at", models.BigIntegerField(db_index=True)),
                ("data", models.JSONField()),
            ],
        ),
        migrations.RemoveConstraint(
            model_name="race",
            name="only_a_hosted_race_has_a_host",
        ),
        migrations.AddField(
            model_name="race",
            name="has_pacers",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="race",
            name="kind",
            field=models.CharField(
                choices=[
                    ("hosted", "Hosted"),
                    ("quick_match", "Quick Match"),
                    ("computer", "Computer"),
                ],
                default="hosted",
                max_length=16,
            ),
        ),
        migrations.AddConstraint(
            model_name="race",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("host__isnull", False), ("kind", "hosted")),
                    models.Q(("host", None), ("kind__in", ["quick_match", "computer"])),
                    _connector="OR",
                ),
                name="only_a_hosted_race_has_a_host",
            ),
        ),
        migrations.AddField(
            model_name="plannedmove",
            name="attempt",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to="play.attempt"
            ),
        ),
    ]
