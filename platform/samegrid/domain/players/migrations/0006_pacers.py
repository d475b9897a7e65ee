from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("players", "0005_guest_link"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="pacer",
            field=models.PositiveSmallIntegerField(null=True),
        ),
    ]
