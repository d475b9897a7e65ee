from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("players", "0001_initial")]

    operations = [
        migrations.CreateModel(
            "Badge",
            [
                ("id", models.UUIDField(primary_key=True)),
                ("player", models.ForeignKey("players.Player", models.CASCADE)),
                ("picture", models.BinaryField()),
                ("price", models.DecimalField(max_digits=4, decimal_places=2)),
                ("length", models.DurationField()),
                ("hour", models.TimeField()),
            ],
        ),
    ]
