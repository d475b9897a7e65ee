from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("charts", "0004_times"),
        ("play", "0005_pending_verdicts"),
        ("players", "0006_pacers"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="attempt",
            name="attempt_has_a_known_practice_reason",
        ),
        migrations.AlterField(
            model_name="attempt",
            name="practice_reason",
            field=models.CharField(
                blank=True,
                choices=[
                    ("assisted", "Assisted"),
                    ("seen", "Seen"),
                    ("restored", "Restored"),
                    ("custom", "Custom"),
                    ("pacer", "Pacer"),
                ],
                max_length=16,
            ),
        ),
        migrations.AddConstraint(
            model_name="attempt",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("practice_reason__in", ["", "assisted", "seen", "restored", "custom", "pacer"])
                ),
                name="attempt_has_a_known_practice_reason",
            ),
        ),
    ]
