from django.db import migrations, models

_REASONS = ["assisted", "seen", "restored", "custom", "pacer", "paused"]


class Migration(migrations.Migration):
    dependencies = [("play", "0007_levels")]

    operations = [
        migrations.RemoveConstraint(
            model_name="attempt",
            name="attempt_has_a_known_practice_reason",
        ),
        migrations.AddField(
            model_name="attempt",
            name="paused_at",
            field=models.BigIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="attempt",
            name="paused_seq",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="attempt",
            name="paused_ms",
            field=models.PositiveBigIntegerField(db_default=0, default=0),
        ),
        migrations.AlterField(
            model_name="attempt",
            name="practice_reason",
            field=models.CharField(
                blank=True,
                choices=[(reason, reason.title()) for reason in _REASONS],
                max_length=16,
            ),
        ),
        migrations.AddConstraint(
            model_name="attempt",
            constraint=models.CheckConstraint(
                condition=models.Q(practice_reason__in=["", *_REASONS]),
                name="attempt_has_a_known_practice_reason",
            ),
        ),
        migrations.AddConstraint(
            model_name="attempt",
            constraint=models.CheckConstraint(
                condition=models.Q(paused_at=None, paused_ms=0)
                | (models.Q(deadline=None) & ~models.Q(practice_reason="")),
                name="only_practice_alone_is_paused",
            ),
        ),
    ]
