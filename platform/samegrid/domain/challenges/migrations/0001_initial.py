import django.db.models.deletion
from django.db import migrations, models

import samegrid.base.clock
import samegrid.base.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("play", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Challenge",
            fields=[
                (
                    "code",
                    models.CharField(
                        default=samegrid.base.ids.new_challenge_code,
                        max_length=10,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("puzzle_only", models.BooleanField(default=False)),
                ("created_at", models.BigIntegerField(default=samegrid.base.clock.now)),
                (
                    "attempt",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="challenges",
                        to="play.attempt",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Answer",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("claimed_score", models.PositiveIntegerField(null=True)),
                ("opened_at", models.BigIntegerField(default=samegrid.base.clock.now)),
                (
                    "attempt",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="answers",
                        to="play.attempt",
                    ),
                ),
                (
                    "challenge",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="answers",
                        to="challenges.challenge",
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="challenge",
            constraint=models.UniqueConstraint(
                fields=("attempt", "puzzle_only"), name="one_link_an_attempt"
            ),
        ),
        migrations.AddConstraint(
            model_name="answer",
            constraint=models.UniqueConstraint(
                fields=("attempt", "challenge"), name="one_answer_an_attempt"
            ),
        ),
        migrations.AddConstraint(
            model_name="answer",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("challenge", None), ("claimed_score__isnull", False)),
                    models.Q(("challenge__isnull", False), ("claimed_score", None)),
                    _connector="OR",
                ),
                name="answer_is_to_a_challenge_or_a_claim",
            ),
        ),
    ]
