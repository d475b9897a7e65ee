from django.db import migrations, models

import samegrid.ids


class Migration(migrations.Migration):
    dependencies = [
        ("races", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="race",
            name="barred",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="race",
            name="first_to",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="race",
            name="hidden_names",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="race",
            name="locked",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="race",
            name="round",
            field=models.PositiveIntegerField(default=1),
        ),
        migrations.AddField(
            model_name="race",
            name="series",
            field=models.CharField(db_index=True, default=samegrid.ids.new_id, max_length=20),
        ),
        migrations.AddField(
            model_name="race",
            name="show_boards",
            field=models.BooleanField(default=False),
        ),
    ]
