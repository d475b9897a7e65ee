from django.db import migrations, models

import samegrid.base.clock


class Migration(migrations.Migration):
    dependencies = [("players", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="player",
            name="seen_at",
            field=models.BigIntegerField(default=samegrid.base.clock.now),
        ),
    ]
