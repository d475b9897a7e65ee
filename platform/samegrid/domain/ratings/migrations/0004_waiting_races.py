import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("races", "0006_started_as_account"),
        ("ratings", "0003_provisional"),
    ]

    operations = [
        migrations.CreateModel(
            name="WaitingRace",
            fields=[
                (
                    "race",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="races.race",
                    ),
                ),
            ],
        ),
    ]
