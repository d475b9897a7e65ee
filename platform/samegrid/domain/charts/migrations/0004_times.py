from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("charts", "0003_first_hint"),
    ]

    operations = [
        migrations.AddField(
            model_name="chart",
            name="times",
            field=models.JSONField(null=True),
        ),
        migrations.AddIndex(
            model_name="chart",
            index=models.Index(
                condition=models.Q(("times__isnull", True)),
                fields=["created_at"],
                name="untimed_charts",
            ),
        ),
    ]
