"""Gives an empty database today's tables in one step, since it has nothing to migrate."""

from django.apps import apps
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model


def is_empty() -> bool:
    return not connection.introspection.table_names()


def create_tables() -> None:
    """In one transaction, with the record that every migration has been applied."""
    recorder = MigrationRecorder(connection)
    models: list[type[Model]] = [recorder.Migration, *apps.get_models()]
    with connection.schema_editor() as editor:
        for model in models:
            if model._meta.managed and not model._meta.proxy:
                editor.create_model(model)
        applied = sorted(MigrationLoader(None).graph.nodes)
        recorder.migration_qs.bulk_create(
            recorder.Migration(app=app, name=name) for app, name in applied
        )
