from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("players", "0008_emblems"),
        ("races", "0009_rounds"),
    ]

    operations = [
        migrations.CreateModel(
            name="PatrolClaim",
            fields=[
                (
                    "id",
                    models.PositiveSmallIntegerField(default=1, primary_key=True, serialize=False),
                ),
                ("server", models.CharField(max_length=20)),
                ("renewed_at", models.BigIntegerField()),
            ],
        ),
        migrations.AddIndex(
            model_name="presence",
            index=models.Index(fields=["socket"], name="presences_of_a_socket"),
        ),
        migrations.AddConstraint(
            model_name="patrolclaim",
            constraint=models.CheckConstraint(condition=models.Q(("id", 1)), name="one_patrol"),
        ),
    ]
