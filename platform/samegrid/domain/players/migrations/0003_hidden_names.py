from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("players", "0002_seen_at"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="hidden_names",
            field=models.JSONField(default=list),
        ),
    ]
