from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("charts", "0004_times"),
        ("play", "0004_no_atlas_totals"),
        ("players", "0005_guest_link"),
    ]

    operations = [
        migrations.AddField(
            model_name="attempt",
            name="pending",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddIndex(
            model_name="attempt",
            index=models.Index(
                condition=models.Q(("pending", True)), fields=["started_at"], name="pending"
            ),
        ),
    ]
