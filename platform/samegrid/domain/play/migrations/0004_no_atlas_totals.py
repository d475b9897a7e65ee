"""Hands the table of atlas totals to `leaderboards`, with its rows."""

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("play", "0003_superseded_is_practice")]

    operations = [
        migrations.AlterModelTable("atlastotal", "leaderboards_atlastotal"),
        migrations.SeparateDatabaseAndState(
            state_operations=[migrations.DeleteModel("atlastotal")]
        ),
    ]
