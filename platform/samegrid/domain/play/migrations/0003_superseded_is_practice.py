from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def mark_as_practice(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    attempts = apps.get_model("play", "Attempt").objects.using(schema_editor.connection.alias)
    attempts.filter(first_finish__superseded=True, practice_reason="").update(
        practice_reason="seen"
    )


class Migration(migrations.Migration):
    dependencies = [("play", "0002_atlas_total")]

    operations = [migrations.RunPython(mark_as_practice, migrations.RunPython.noop)]
