from typing import Any

from django.db import migrations, models


def mark_races_under_way(apps: Any, _: object) -> None:
    apps.get_model("races.Entry").objects.filter(
        race__state__in=["countdown", "running"], player__user__isnull=False
    ).update(started_as_account=True)


class Migration(migrations.Migration):
    dependencies = [("races", "0005_no_lists_of_ids")]

    operations = [
        migrations.AddField("entry", "started_as_account", models.BooleanField(default=False)),
        migrations.RunPython(mark_races_under_way, migrations.RunPython.noop),
    ]
