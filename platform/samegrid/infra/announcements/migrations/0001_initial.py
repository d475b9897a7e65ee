from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Delivery",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("listener", models.CharField(max_length=64)),
                ("subject", models.CharField(db_index=True, max_length=64)),
                ("due_at", models.BigIntegerField()),
                ("failures", models.PositiveIntegerField(default=0)),
            ],
        ),
    ]
