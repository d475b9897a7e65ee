import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("challenges", "0001_initial")]

    operations = [
        migrations.RemoveConstraint(model_name="challenge", name="one_link_an_attempt"),
        # The links that exist were compared by score alone, and keep their verdicts.
        migrations.AddField(
            model_name="challenge",
            name="by",
            field=models.CharField(default="score_alone", max_length=16),
        ),
        migrations.AlterField(
            model_name="challenge", name="by", field=models.CharField(default="time", max_length=16)
        ),
        migrations.AddConstraint(
            model_name="challenge",
            constraint=models.UniqueConstraint(
                fields=("attempt", "puzzle_only", "by"), name="one_link_of_a_kind"
            ),
        ),
        migrations.AddConstraint(
            model_name="challenge",
            constraint=models.CheckConstraint(
                condition=models.Q(("by__in", ("time", "score", "score_alone"))),
                name="challenge_has_a_known_measure",
            ),
        ),
        migrations.CreateModel(
            name="ChallengeBack",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "attempt",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="play.attempt",
                    ),
                ),
                (
                    "challenge",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="returns",
                        to="challenges.challenge",
                    ),
                ),
            ],
        ),
    ]
