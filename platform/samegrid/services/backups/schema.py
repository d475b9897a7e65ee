"""The tables that a set of migrations makes. Nothing here lists a model, so none can be missed."""

from collections.abc import Collection
from typing import Any, TypeAlias

from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.models import Field, Model

MigrationKey: TypeAlias = tuple[str, str]
"""An app's label and a migration's name."""

SCHEMA_LOCK = "hashtext('samegrid migrations')"
"""The key of the PostgreSQL advisory lock under which a process migrates or restores."""


def unknown_among(migrations: Collection[MigrationKey]) -> set[MigrationKey]:
    return set(migrations).difference(MigrationLoader(None).graph.nodes)


def apply_migrations(only: Collection[MigrationKey] | None = None) -> None:
    """Inside the caller's transaction."""

    def settle(step: str, *_: object) -> None:
        # PostgreSQL alters no table that has checks pending, as it might after a data migration.
        if step == "apply_success" and connection.vendor == "postgresql":
            connection.check_constraints()

    executor = MigrationExecutor(connection, settle)
    targets = executor.loader.graph.leaf_nodes()
    plan = [
        (migration, backwards)
        for migration, backwards in executor.migration_plan(targets)
        if only is None or (migration.app_label, migration.name) in only
    ]
    executor.migrate(targets, plan)


def models_after(migrations: Collection[MigrationKey]) -> dict[str, type[Model]]:
    """As they were then, whatever they are now. By names such as `play.move`."""
    state = MigrationLoader(None).project_state(list(migrations))
    return {
        model._meta.label_lower: model
        for model in state.apps.get_models(include_auto_created=True)
        if model._meta.managed and not model._meta.proxy
    }


def columns_of(model: type[Model]) -> "dict[str, Field[Any, Any]]":
    fields = model._meta.local_concrete_fields
    return {field.attname: field for field in fields if not field.generated}
