from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("races", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="race",
            name="difficulty",
            field=models.CharField(blank=True, default="", max_length=8),
        ),
    ]
