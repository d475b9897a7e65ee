from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("charts", "0002_difficulty"),
    ]

    operations = [
        migrations.AddField(
            model_name="sighting",
            name="hinted_at",
            field=models.BigIntegerField(null=True),
        ),
    ]
