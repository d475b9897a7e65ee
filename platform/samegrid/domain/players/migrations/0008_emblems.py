from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("players", "0007_pupils"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="shape",
            field=models.CharField(blank=True, default="", max_length=16),
        ),
        migrations.AddField(
            model_name="player",
            name="colour",
            field=models.CharField(blank=True, default="", max_length=16),
        ),
    ]
